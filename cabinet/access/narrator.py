"""Decides when the voice speaks, and when it cuts itself off."""

from dataclasses import replace

from cabinet.access import commentary
from cabinet.access.outline import with_owner
from cabinet.access.sight import Sight
from cabinet.access.voice import Voice
from cabinet.contract.intents import Intent, Verb

ANSWER_MS = 300
"""An overlay may have to ask the ledger. What changes on it this soon after a press is that press's answer."""
DESERTED_MS = 60_000
"""After this long without a press, attract mode's screens come and go unspoken."""


class Narrator:
    """Used only while the voice is on."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._pressed = False
        self._answer_left_ms = 0.0
        self._since_press_ms = 0.0
        self._pointed_at = ""
        self.newly_pointed = False
        self._named: int | None = None
        """In company, the seat that the last remark was known to be about."""

    def interpret(self, intent: Intent, sight: Sight) -> Intent:
        """A finger cannot see where it lands, so its first touch on a button only names it."""
        if intent.at and intent.verb in (Verb.AIM, Verb.PRESS) and sight.screens and not sight.by_ear:
            button = sight.screens[-1].focus_of(intent.seat).under(intent.at)
            earlier, self._pointed_at = self._pointed_at, button.id if button else ""
            if button and button.id != earlier:
                self.newly_pointed = True
                return replace(intent, verb=Verb.AIM)
        self._pressed |= intent.verb is not Verb.AIM
        return intent

    def introduce(self, sight: Sight) -> None:
        self._since_press_ms = 0.0
        if sight.screens and not sight.by_ear:
            self._named = None
            self.voice.say(self._attributed(commentary.on_opening(sight.without_others), sight))

    def follow(self, before: Sight, now: Sight, news: str, ms: float) -> None:
        """A round played by ear needs silence, so only its news is spoken."""
        self._answer_left_ms = ANSWER_MS if self._pressed else self._answer_left_ms - ms
        self._since_press_ms = 0.0 if self._pressed else self._since_press_ms + ms
        if now.screens != before.screens:
            self._pointed_at = ""
        needs_silence = (now.by_ear or not now.screens) and now.screens != before.screens
        lines, cuts_in = self._remarks(before, now, bool(news)) if now.screens and not now.by_ear else ([], False)
        if needs_silence or (cuts_in and (lines or news)):
            # One player's fidgeting must not cost the others a result.
            spares_news = now.shared and now.screens == before.screens
            (self.voice.make_way if spares_news else self.voice.hush)()
            self._answer_left_ms = 0.0
        if news:
            self.voice.report(news)
        if news or now.screens != before.screens:
            self._named = None
        self.voice.say(self._attributed(lines, now))
        self._pressed = self.newly_pointed = False

    def _attributed(self, lines: list[str], sight: Sight) -> list[str]:
        """Where seats have a focus each, the name comes first unless the last remark was about the same seat."""
        if not lines or not sight.stationed or sight.seat == self._named:
            return lines
        self._named = sight.seat
        return [with_owner(lines[0], sight.seat), *lines[1:]]

    def _remarks(self, before: Sight, now: Sight, has_news: bool) -> tuple[list[str], bool]:
        """The lines, and whether they cut off what is being said."""
        if not before.screens and self._since_press_ms >= DESERTED_MS:
            return [], False
        if now.screens != before.screens:
            remark = commentary.on_returning if now.screens[-1] in before.screens else commentary.on_opening
            return remark(now.without_others), bool(before.screens)
        if before.seat != now.seat:
            before = replace(before, seat=now.seat)
        if self.newly_pointed and now.focus == before.focus:
            return commentary.on_pointing(now.outline, self._pointed_at), True
        answering = self._pressed or (now.outline.modal and self._answer_left_ms > 0)
        led = self.newly_pointed or (now.focus != before.focus and now.page == before.page)
        if (answering or led) and not has_news:
            return commentary.on_answer(before.own_station, now.own_station), True
        return commentary.on_focus(before.outline, now.outline), answering
