"""Follows the cabinet for a player who cannot see it: keeps each frame's sight and its news, and switches the voice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.access.narrator import Narrator
from cabinet.access.roll_call import RollCall
from cabinet.access.sight import Sight
from cabinet.access.voice import Voice
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.input.keys import Keys
from cabinet.screens.game import GameScreen
from cabinet.screens.screen import RootScreen, Screen, Services
from cabinet.ui.widgets import Widget

VOICE_ON = "Voice on. Pause to hear the whole screen."
VOICE_OFF = "Voice off"


class News(NamedTuple):
    number: int
    """Tells the same words, said again, from the first time."""
    words: str
    fresh: bool = False
    """Until the player next does something."""


class Assistant:
    def __init__(self, services: Services, show_banner: Callable[[str | None], None]) -> None:
        self.narrator = Narrator(Voice(services.mixer, show_banner))
        self.sight = Sight()
        self.news = News(0, "")
        """The latest, for a screen reader. The voice and the reader never both say it."""
        self._mixer = services.mixer
        self._preferences = services.preferences
        self._party = services.party
        self._show_banner = show_banner
        self._voiced = False
        self._announced: list[str] = []
        self._banner = ""
        self._roll_call = RollCall()
        self._last_to_move = FIRST_SEAT

    def switch_voice(self) -> None:
        on = not self._preferences.settings.access.voice
        self._show_banner(self._preferences.choose("access.voice", on) or (VOICE_ON if on else VOICE_OFF))

    def interpret(self, intent: Intent) -> Intent:
        """Every intent passes through here. Among stations, a device that has none is not followed."""
        if self.sight.stationed and intent.seat not in self.sight.foci:
            return intent
        self.news = self.news._replace(fresh=False)
        meant = self.narrator.interpret(intent, self.sight) if self._voiced else intent
        if intent.verb is not Verb.AIM or intent.control or self.narrator.newly_pointed:
            self._last_to_move = intent.seat
        return meant

    def announce(self, words: str) -> None:
        self._announced.append(words)

    def follow_banner(self, words: str) -> None:
        if words and words != self._banner and words not in (VOICE_ON, VOICE_OFF):
            self.announce(words)
        self._banner = words

    def follow(
        self, place: RootScreen, overlays: Sequence[Screen], widgets: Sequence[Widget] | None, keys: Keys, ms: float
    ) -> None:
        """Call at the end of every frame, with the top screen's widgets unless it is coming or going."""
        access, voice, before = self._preferences.settings.access, self.narrator.voice, self.sight
        self.sight = Sight(title=place.title) if widgets is None else self._see(place, overlays, widgets, keys)
        if isinstance(place, GameScreen) and (call := self._roll_call.news(place.view, " ".join(self._announced))):
            self.announce(call)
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

    def _see(self, place: RootScreen, overlays: Sequence[Screen], widgets: Sequence[Widget], keys: Keys) -> Sight:
        screens, last = (place, *overlays), self.sight
        covered = None if not overlays else last if last.screens == (place,) else last.covered
        top, party = screens[-1], self._party
        foci = {focus.seat: focus.id for focus in top.foci}
        seat = top.owner or self._last_to_move
        if not party.seat(seat) or (seat not in foci and None not in foci):
            seat = top.focus.seat or next((each.number for each in party.present), seat)
        return Sight(screens, place.title, widgets, foci, top.page, keys, covered, seat, party.shared)

    def _switch(self, on: bool) -> None:
        self._voiced, voice = on, self.narrator.voice
        voice.hush()
        voice.report(VOICE_ON if on else VOICE_OFF)
        if on:
            voice.wake()
            self.narrator.introduce(self.sight)
