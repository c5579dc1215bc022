"""Takes a snapshot of each frame, and passes announcements to the voice or the screen reader."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.access.narrator import Narrator
from cabinet.access.ready_countdown import ReadyCountdown
from cabinet.access.snapshot import ScreenSnapshot
from cabinet.access.speech import SpeechQueue
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.input.keys import Keys
from cabinet.language import current_language, marked, tr
from cabinet.screens.game import GameScreen
from cabinet.screens.screen import RootScreen, Screen
from cabinet.screens.services import PlayerServices
from cabinet.ui.widgets import Widget

VOICE_ON = marked("Voice on. Pause to hear the whole screen.")
VOICE_OFF = marked("Voice off")


class LatestAnnouncement(NamedTuple):
    number: int
    """The number goes up each time, so that the same words can be announced twice."""
    words: str
    fresh: bool = False
    """An announcement is fresh until the player's next input."""


class Accessibility:
    def __init__(self, services: PlayerServices, show_banner: Callable[[str | None], None]) -> None:
        self.narrator = Narrator(SpeechQueue(services.mixer, show_banner))
        self.snapshot = ScreenSnapshot()
        self.announcement = LatestAnnouncement(0, "")
        """The screen reader reads this. It is not updated while the voice is on, so nothing is said twice."""
        self._mixer = services.mixer
        self._preferences = services.preferences
        self._party = services.party
        self._show_banner = show_banner
        self._voice_on = False
        self._language = current_language()
        self._announced: list[str] = []
        self._banner = ""
        self._countdown = ReadyCountdown()
        self._last_active_seat = FIRST_SEAT

    def toggle_voice(self) -> None:
        on = not self._preferences.settings.access.voice
        self._show_banner(self._preferences.choose("access.voice", on) or (VOICE_ON if on else VOICE_OFF))

    def interpret(self, intent: Intent) -> Intent:
        """Called with every intent. When each seat has its own focus, devices with no seat are ignored."""
        if self.snapshot.focus_per_seat and intent.seat not in self.snapshot.foci:
            return intent
        self.announcement = self.announcement._replace(fresh=False)
        meant = self.narrator.interpret(intent, self.snapshot) if self._voice_on else intent
        if intent.verb is not Verb.AIM or intent.control or self.narrator.newly_pointed:
            self._last_active_seat = intent.seat
        return meant

    def announce(self, words: str) -> None:
        self._announced.append(words)

    def announce_banner(self, words: str) -> None:
        if words and words != self._banner and words not in (tr(VOICE_ON), tr(VOICE_OFF)):
            self.announce(words)
        self._banner = words

    def update(
        self, root: RootScreen, overlays: Sequence[Screen], widgets: Sequence[Widget] | None, keys: Keys, ms: float
    ) -> None:
        """Called at the end of every frame. `widgets` is the top screen's tree, or None during a transition."""
        access, speech, before = self._preferences.settings.access, self.narrator.speech, self.snapshot
        self.snapshot = (
            ScreenSnapshot(title=tr(root.title))
            if widgets is None
            else self._take_snapshot(root, overlays, widgets, keys)
        )
        if isinstance(root, GameScreen) and (
            call := self._countdown.announcement(root.view, " ".join(self._announced))
        ):
            self.announce(call)
        announcement, self._announced = " ".join(self._announced), []
        if self._language is not current_language():
            self._language = current_language()
            speech.stop()
        if access.voice != self._voice_on:
            self._set_voice(access.voice)
            before = self.snapshot
        if access.voice:
            self.narrator.update(before, self.snapshot, announcement, ms)
        elif announcement:
            self.announcement = LatestAnnouncement(self.announcement.number + 1, announcement, fresh=True)
        speech.advance()
        self._mixer.mono = access.mono
        self._mixer.ducked = speech.speaking or (access.voice and self.snapshot.played_by_ear)

    def close(self) -> None:
        self.narrator.speech.stop()

    def _take_snapshot(
        self, root: RootScreen, overlays: Sequence[Screen], widgets: Sequence[Widget], keys: Keys
    ) -> ScreenSnapshot:
        screens, last = (root, *overlays), self.snapshot
        covered = None if not overlays else last if last.screens == (root,) else last.covered
        top, party = screens[-1], self._party
        foci = {focus.seat: focus.id for focus in top.foci}
        seat = top.owner or self._last_active_seat
        if not party.seat(seat) or (seat not in foci and None not in foci):
            seat = top.focus.seat or next((each.number for each in party.present), seat)
        return ScreenSnapshot(screens, tr(root.title), widgets, foci, top.page, keys, covered, seat, party.shared)

    def _set_voice(self, on: bool) -> None:
        self._voice_on, speech = on, self.narrator.speech
        speech.stop()
        speech.announce(tr(VOICE_ON if on else VOICE_OFF))
        if on:
            speech.load_engine()
            self.narrator.introduce(self.snapshot)
