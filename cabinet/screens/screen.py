"""The lifecycle of a screen, and what a screen may ask of the cabinet."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Protocol

from cabinet.contract.house import Refusal
from cabinet.contract.intents import InputMode, Intent, Point, Verb
from cabinet.gfx.scene import Scene
from cabinet.input.keys import Keys
from cabinet.presentation import Tick
from cabinet.screens.world_handle import WorldHandle
from cabinet.ui.animation import Animation
from cabinet.ui.focus import Focus
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Surroundings, Widget

CODE_HOLD_MS = 60_000
"""A QR code on the screen holds off the idle timers for this long, since scanning it takes no press."""


class Navigator(Protocol):
    def open(self, overlay: Screen) -> None: ...

    def close(self) -> None:
        """Close the top overlay."""

    def go(self, game: str | None) -> None:
        """Switch to a game, or to the menu if it is None. Overlays close, and an open play is walked away from."""

    def new_wallet(self, seat: int, shown: int | None = None) -> None:
        """Replace the seat's wallet on a desktop, unless it turns out to hold more than was `shown`."""

    def finish(self, seat: int) -> None:
        """End the seat's visit to a kiosk, once any money on the table has been played for."""

    def report(self, answer: Future[Refusal | None], success: str | None = None) -> None:
        """When the house answers, show its refusal or `success`, even if the screen has closed by then."""

    def join_refusal(self) -> str | None:
        """Why nobody may join now, whatever devices are free."""

    def leave_seat(self, seat: int) -> None:
        """The seat's player leaves, and the others play on."""

    def show_banner(self, words: str | None, seat: int | None = None) -> None:
        """Show a banner for a few seconds, which may be news of a `seat`. None does nothing, and "" takes it down."""

    def announce(self, words: str) -> None:
        """Announce the words to a player who cannot see the screen."""

    def quit(self) -> None: ...


class Screen(ABC):
    fades = True
    """Whether it fades out with the root screen when that is switched."""

    def __init__(self, navigator: Navigator, theme: Theme) -> None:
        self.navigator = navigator
        self.theme = theme
        self.focus = Focus()
        self.animation = Animation()
        self.age_ms = 0.0
        self.owner: int | None = None
        """The seat that may use this screen, or None for all. Other seats can only close it."""

    def labels(self, keys: Keys) -> Keys:
        """Return the key labels that this screen shows, given the cabinet's."""
        return keys.of(self.owner)

    def accepts(self, intent: Intent, *, seated: bool) -> bool:
        """Whether whoever sent the intent may use this screen. `seated` is true if they are at the table."""
        return seated and (self.owner in (None, intent.seat) or intent.verb is Verb.BACK)

    @property
    def foci(self) -> Sequence[Focus]:
        """The seats share one focus, unless a screen gives them one each."""
        return (self.focus,)

    def focus_of(self, seat: int) -> Focus:
        return next((focus for focus in self.foci if focus.seat == seat), self.focus)

    @property
    def mode(self) -> InputMode:
        return InputMode.NAVIGATE

    @property
    def page(self) -> Hashable:
        """When this changes, the focus goes back to the primary button."""
        return None

    @property
    def shows_code(self) -> bool:
        """Whether a QR code is on the screen."""
        return False

    def handle(self, intent: Intent) -> None:  # noqa: B027 (some screens are only watched)
        """The focus has already moved, and `intent.control` names the button concerned."""

    def update(self, ms: float) -> None:
        """Called only while this screen is on top. An override that uses `age_ms` must call this."""
        self.age_ms += ms

    @abstractmethod
    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]: ...


class RootScreen(Screen):
    """A screen with a 3D world, at the bottom of the stack: the menu, a game or a part of attract mode."""

    def __init__(self, navigator: Navigator, theme: Theme, title: str, world_handle: WorldHandle[Any]) -> None:
        super().__init__(navigator, theme)
        self.title = title
        self.world_handle = world_handle

    @property
    def ready(self) -> bool:
        return self.world_handle.ready

    @property
    def banner(self) -> str:
        return ""

    @abstractmethod
    def animate(self, tick: Tick) -> None:
        """Called in every frame, under an overlay too. The tick leaves the whole screen free."""

    def scene(self) -> Scene | None:
        return self.world_handle.scene()

    def celebration(self, surroundings: Surroundings, hud: Sequence[Widget]) -> Sequence[Widget]:
        """What is drawn over the HUD for a win or a record. It cannot be pressed, and is not read aloud."""
        return ()

    @property
    def spotlight(self) -> float:
        """How far a big win has taken over, from 0 to 1. The HUD fades by it, and the music is hushed."""
        return 0.0

    def anchors(self) -> Mapping[str, Point]:
        return self.world_handle.anchors()

    @property
    def between_plays(self) -> bool:
        """Whether seats may come and go."""
        return True

    @property
    def resting(self) -> bool:
        """Whether nothing on it moves, so that it need seldom be drawn."""
        return False

    @property
    def invites(self) -> bool:
        """Whether joining is offered on screen."""
        return False

    def reseat(self) -> None:
        """The party's seats have changed."""

    def seat_left(self, seat: int) -> None:
        """The seat's player has left."""

    def interrupt(self) -> None:
        """The window has lost the focus."""

    def stalled(self) -> None:
        """Play time has fallen audibly behind real time, and frames are coming steadily again."""

    def suspend(self) -> None:
        """An overlay is about to open for a reason that is none of the players' doing."""

    def cover(self) -> None:
        """The first overlay has opened."""

    def uncover(self) -> None:
        """The last overlay has closed."""

    def leave(self) -> None:
        """It will be neither handled nor updated again, though it is still drawn as it fades."""
