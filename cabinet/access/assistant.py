"""Follows the cabinet for a player who cannot see it: keeps each frame's sight and its news, and switches the voice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.access.narrator import Narrator
from cabinet.access.sight import Sight
from cabinet.access.voice import Voice
from cabinet.contract.intents import Intent
from cabinet.input.keys import Keys
from cabinet.preferences import Preferences
from cabinet.screens.screen import Place, Screen
from cabinet.ui.widgets import Widget
from sfx.mixer import Mixer

VOICE_ON = "Voice on. Pause to hear the whole screen."
VOICE_OFF = "Voice off"


class News(NamedTuple):
    number: int
    """Tells the same words, said again, from the first time."""
    words: str
    fresh: bool = False
    """Until the player next does something."""


class Assistant:
    def __init__(self, mixer: Mixer, preferences: Preferences, tell: Callable[[str | None], None]) -> None:
        self.narrator = Narrator(Voice(mixer, tell))
        self.sight = Sight()
        self.news = News(0, "")
        """The latest, for a screen reader. The voice and the reader never both say it."""
        self._mixer = mixer
        self._preferences = preferences
        self._tell = tell
        self._voiced = False
        self._announced: list[str] = []
        self._banner = ""

    def switch_voice(self) -> None:
        on = not self._preferences.settings.access.voice
        self._tell(self._preferences.choose("access.voice", on) or (VOICE_ON if on else VOICE_OFF))

    def interpret(self, intent: Intent) -> Intent:
        """Every intent passes through here."""
        self.news = self.news._replace(fresh=False)
        return self.narrator.interpret(intent, self.sight) if self._voiced else intent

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
        access, voice, before = self._preferences.settings.access, self.narrator.voice, self.sight
        self.sight = Sight(title=place.title) if widgets is None else self._see(place, overlays, widgets, keys)
        news, self._announced = " ".join(self._announced), []
        if access.voice != self._voiced:
            self._switch(access.voice)
            before = self.sight
        if access.voice:
            self.narrator.follow(before, self.sight, news, ms)
        elif news:
            self.news = News(self.news.number + 1, news, fresh=True)
        voice.advance()
        self._mixer.mono = access.mono
        self._mixer.ducked = voice.speaking or (access.voice and self.sight.by_ear)

    def close(self) -> None:
        self.narrator.voice.hush()

    def _see(self, place: Place, overlays: Sequence[Screen], widgets: Sequence[Widget], keys: Keys) -> Sight:
        screens, last = (place, *overlays), self.sight
        covered = None if not overlays else last if last.screens == (place,) else last.covered
        return Sight(screens, place.title, widgets, screens[-1].focus.id, screens[-1].page, keys, covered)

    def _switch(self, on: bool) -> None:
        self._voiced, voice = on, self.narrator.voice
        voice.hush()
        voice.report(VOICE_ON if on else VOICE_OFF)
        if on:
            voice.wake()
            self.narrator.introduce(self.sight)
