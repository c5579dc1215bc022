"""Decides when the voice speaks, and when it interrupts itself."""

from dataclasses import replace

from cabinet.access import descriptions
from cabinet.access.outline import with_owner
from cabinet.access.snapshot import ScreenSnapshot
from cabinet.access.speech import SpeechQueue
from cabinet.contract.intents import Intent, Verb

ANSWER_MS = 300
"""An overlay may wait for the ledger, so changes this soon after a press are treated as that press's result."""
DESERTED_MS = 60_000
"""After this long without a press, attract mode's screens are no longer read out."""


class Narrator:
    def __init__(self, speech: SpeechQueue) -> None:
        self.speech = speech
        self._pressed = False
        self._answer_left_ms = 0.0
        self._since_press_ms = 0.0
        self._pointed_at = ""
        self.newly_pointed = False
        self._named: int | None = None
        """In a shared game, this is the seat that the last description was about."""

    def interpret(self, intent: Intent, snapshot: ScreenSnapshot) -> Intent:
        """The first touch on a button only names it, because the player cannot see where a finger lands."""
        if intent.at and intent.verb in (Verb.AIM, Verb.PRESS) and snapshot.screens and not snapshot.played_by_ear:
            button = snapshot.screens[-1].focus_of(intent.seat).under(intent.at)
            earlier, self._pointed_at = self._pointed_at, button.id if button else ""
            if button and button.id != earlier:
                self.newly_pointed = True
                return replace(intent, verb=Verb.AIM)
        self._pressed |= intent.verb is not Verb.AIM
        return intent

    def introduce(self, snapshot: ScreenSnapshot) -> None:
        self._since_press_ms = 0.0
        if snapshot.screens and not snapshot.played_by_ear:
            self._named = None
            self.speech.say(self._attributed(descriptions.on_opening(snapshot.outline_without_others), snapshot))

    def update(self, before: ScreenSnapshot, now: ScreenSnapshot, announcement: str, ms: float) -> None:
        """During a round played by ear only announcements are spoken, so that the game's own sounds can be heard."""
        self._answer_left_ms = ANSWER_MS if self._pressed else self._answer_left_ms - ms
        self._since_press_ms = 0.0 if self._pressed else self._since_press_ms + ms
        if now.screens != before.screens:
            self._pointed_at = ""
        needs_silence = (now.played_by_ear or not now.screens) and now.screens != before.screens
        lines, interrupts = (
            self._describe_change(before, now, bool(announcement))
            if now.screens and not now.played_by_ear
            else ([], False)
        )
        if needs_silence or (interrupts and (lines or announcement)):
            # One player's input must not cut off a result that the others are hearing.
            keeps_announcements = now.shared and now.screens == before.screens
            (self.speech.drop_descriptions if keeps_announcements else self.speech.stop)()
            self._answer_left_ms = 0.0
        if announcement:
            self.speech.announce(announcement)
        if announcement or now.screens != before.screens:
            self._named = None
        self.speech.say(self._attributed(lines, now))
        self._pressed = self.newly_pointed = False

    def _attributed(self, lines: list[str], snapshot: ScreenSnapshot) -> list[str]:
        """Puts the seat's name first, unless the last description was about the same seat."""
        if not lines or not snapshot.focus_per_seat or snapshot.seat == self._named:
            return lines
        self._named = snapshot.seat
        return [with_owner(lines[0], snapshot.seat), *lines[1:]]

    def _describe_change(
        self, before: ScreenSnapshot, now: ScreenSnapshot, has_announcement: bool
    ) -> tuple[list[str], bool]:
        """Returns the lines to say, and whether they interrupt the current speech."""
        if not before.screens and self._since_press_ms >= DESERTED_MS:
            return [], False
        if now.screens != before.screens:
            describe = descriptions.on_returning if now.screens[-1] in before.screens else descriptions.on_opening
            return describe(now.outline_without_others), bool(before.screens)
        if before.seat != now.seat:
            before = replace(before, seat=now.seat)
        if self.newly_pointed and now.focus == before.focus:
            return descriptions.on_pointing(now.outline, self._pointed_at), True
        answering = self._pressed or (now.outline.modal and self._answer_left_ms > 0)
        moved_by_player = self.newly_pointed or (now.focus != before.focus and now.page == before.page)
        if (answering or moved_by_player) and not has_announcement:
            return descriptions.on_answer(before.own_outline, now.own_outline), True
        return descriptions.on_focus(before.outline, now.outline), answering
