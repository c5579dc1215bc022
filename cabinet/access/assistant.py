"""Follows the cabinet for a player who cannot see it: keeps the outline and the news, and works the voice."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cabinet.access import commentary
from cabinet.access.outline import Outline, outline_of
from cabinet.access.voice import Voice
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.preferences import Preferences
from cabinet.screens.screen import Place, Screen
from cabinet.ui.widgets import Widget
from sfx.mixer import Mixer

ANSWER_MS = 300
"""An overlay may have to ask the ledger. What changes on it this soon after a press is that press's answer."""
VOICE_ON = "Voice on. Pause to hear the whole screen."
VOICE_OFF = "Voice off"


class News(NamedTuple):
    number: int
    """Tells the same words, said again, from the first time."""
    words: str


@dataclass(frozen=True)
class Sight:
    """One frame's screen. Its outline is worked out only if someone is listening."""

    screens: tuple[Screen, ...] = ()
    """From the place upward. Empty while one place gives way to another."""
    title: str = ""
    widgets: Sequence[Widget] = ()
    focus: str = ""
    page: Hashable = None
    keys: Keys = KEYBOARD
    covered: "Sight | None" = None

    @cached_property
    def outline(self) -> Outline:
        outline = outline_of(self.widgets, self.focus, self.keys, None if len(self.screens) > 1 else self.title)
        only_choices = len(self.screens) == 2 and not outline.texts
        return replace(outline, behind=tuple(self.covered.outline.texts)) if only_choices and self.covered else outline


class Assistant:
    def __init__(self, mixer: Mixer, preferences: Preferences, tell: Callable[[str | None], None]) -> None:
        self.voice = Voice(mixer, tell)
        self.sight = Sight()
        self.news = News(0, "")
        """The latest, for a screen reader. The voice and the reader never both say it."""
        self._mixer = mixer
        self._preferences = preferences
        self._tell = tell
        self._voiced = False
        self._announced: list[str] = []
        self._banner = ""
        self._pressed = False
        self._answer_left_ms = 0.0

    def switch_voice(self) -> None:
        self._tell(self._preferences.choose("access.voice", not self._preferences.settings.access.voice))

    def notice(self, intent: Intent) -> None:
        self._pressed |= intent.verb is not Verb.AIM

    def announce(self, words: str) -> None:
        self._announced.append(words)

    def follow_banner(self, words: str) -> None:
        if words and words != self._banner and words not in (VOICE_ON, VOICE_OFF):
            self.announce(words)
        self._banner = words

    def follow(
        self, place: Place, overlays: Sequence[Screen], widgets: Sequence[Widget] | None, keys: Keys, ms: float
    ) -> None:
        """Call at the end of every frame, with the top screen's widgets unless it is coming or going."""
        access, top = self._preferences.settings.access, (place, *overlays)[-1]
        before = self.sight
        if widgets is None:
            self.sight = Sight(title=place.title)
        else:
            covered = None if not overlays else before if before.screens == (place,) else before.covered
            self.sight = Sight((place, *overlays), place.title, widgets, top.focus.id, top.page, keys, covered)
        news, self._announced = " ".join(self._announced), []
        by_ear = top.mode is InputMode.HOLES
        self._answer_left_ms = ANSWER_MS if self._pressed else self._answer_left_ms - ms
        if access.voice != self._voiced:
            self._switch(access.voice, by_ear)
        elif access.voice:
            self._comment(before, news, by_ear)
        if news and not access.voice:
            self.news = News(self.news.number + 1, news)
        self._pressed = False
        self.voice.advance()
        self._mixer.mono = access.mono
        self._mixer.ducked = self.voice.speaking or (access.voice and by_ear)

    def close(self) -> None:
        self.voice.hush()

    def _switch(self, on: bool, by_ear: bool) -> None:
        self._voiced = on
        self.voice.hush()
        self.voice.report(VOICE_ON if on else VOICE_OFF)
        if self.sight.screens:
            self._tell(VOICE_ON if on else VOICE_OFF)
        if on:
            self.voice.wake()
        if on and self.sight.screens and not by_ear:
            self.voice.say(commentary.on_opening(self.sight.outline))

    def _comment(self, before: Sight, news: str, by_ear: bool) -> None:
        """A round played by ear needs silence, so only its news is spoken."""
        lines, cuts_in = ([], False) if by_ear or not self.sight.screens else self._remarks(before, bool(news))
        if cuts_in and (lines or news):
            self.voice.hush()
            self._answer_left_ms = 0.0
        if news:
            self.voice.report(news)
        self.voice.say(lines)

    def _remarks(self, before: Sight, has_news: bool) -> tuple[list[str], bool]:
        """The lines, and whether they cut off what is being said."""
        now = self.sight
        if now.screens != before.screens:
            returned = now.screens[-1] in before.screens
            remark = commentary.on_returning if returned else commentary.on_opening
            return remark(now.outline), bool(before.screens)
        answering = self._pressed or (now.outline.modal and self._answer_left_ms > 0)
        hovered = now.focus != before.focus and now.page == before.page
        if (answering or hovered) and not has_news:
            return commentary.on_answer(before.outline, now.outline), True
        return commentary.on_focus(before.outline, now.outline), answering
