"""The lifecycle of a screen, and what a screen may ask of the cabinet."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from cabinet.contract.game import Game
from cabinet.contract.intents import InputMode, Intent, Point
from cabinet.gfx.scene import Scene
from cabinet.house.local import LocalHouse
from cabinet.input.keys import Keys
from cabinet.presentation import Tick
from cabinet.screens.pin_lock import PinLock
from cabinet.session.party import Party
from cabinet.settings.folders import Folders
from cabinet.settings.preferences import Preferences
from cabinet.ui.animation import Animation
from cabinet.ui.focus import Focus
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Surroundings, Widget
from sfx.mixer import Mixer


@dataclass(frozen=True)
class Services:
    games: Mapping[str, Game[Any]]
    house: LocalHouse
    mixer: Mixer
    preferences: Preferences
    saved: Path | None = None
    """The folder for what a player saves. None where nothing may be written."""
    folders: Folders | None = None
    notices: list[str] = field(default_factory=list)
    """What the operator should know: faults in the settings and, in a kiosk, the house's notices."""
    earliest_play: int = 1
    """The lowest nonce that a player may look back to. In a kiosk, earlier plays were other people's."""
    pin_lock: PinLock = field(default_factory=PinLock)
    party: Party = field(default_factory=Party)

    @property
    def in_kiosk(self) -> bool:
        return self.preferences.settings.kiosk.enabled

    @property
    def takes_coins(self) -> bool:
        return self.in_kiosk and not self.preferences.settings.kiosk.free_play

    @property
    def spare_coins(self) -> int:
        """A newcomer's coin is used only when they sit down. Until then it is set aside."""
        return max(0, self.house.coins - len(self.party.arriving))

    @property
    def offered(self) -> list[Game[Any]]:
        """The games that have a booth, in order."""
        chosen = [self.games[name] for name in self.preferences.settings.kiosk.games if name in self.games]
        return chosen or list(self.games.values())


class Navigator(Protocol):
    def open(self, overlay: Screen) -> None: ...

    def close(self) -> None:
        """The overlay on top."""

    def go(self, game: str | None) -> None:
        """To a game, or with None to the menu. Overlays close, and a play on the table is walked away from."""

    def new_wallet(self, seat: int, shown: int | None = None) -> None:
        """In place of the seat's, unless that turns out to hold more than was `shown`."""

    def join_refusal(self) -> str | None:
        """Why nobody may join now, whatever devices are free."""

    def leave_seat(self, seat: int) -> None:
        """The seat's player leaves, and the others play on."""

    def show_banner(self, words: str | None, seat: int | None = None) -> None:
        """Show a banner for a few seconds, which may be news of a `seat`. None does nothing, and "" takes it down."""

    def announce(self, words: str) -> None:
        """Say it to a player who cannot see the screen."""

    def quit(self) -> None: ...


class Screen(ABC):
    def __init__(self, navigator: Navigator, theme: Theme) -> None:
        self.navigator = navigator
        self.theme = theme
        self.focus = Focus()
        self.animation = Animation()
        self.owner: int | None = None
        """The seat whose business this screen is. The others can only close it."""

    def labels(self, keys: Keys) -> Keys:
        """For its key caps, given the cabinet's."""
        return keys.of(self.owner)

    @property
    def foci(self) -> Sequence[Focus]:
        """One that all the seats share, unless they have one each."""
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

    @abstractmethod
    def handle(self, intent: Intent) -> None:
        """The focus has already moved, and `intent.control` names the button concerned."""

    def update(self, ms: float) -> None:  # noqa: B027 (most overlays have no clock)
        """Called only while this screen is on top."""

    @abstractmethod
    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]: ...


class RootScreen(Screen):
    """A screen with a 3D world, at the bottom of the stack: the menu or a game."""

    @property
    @abstractmethod
    def ready(self) -> bool:
        """False while its world is being built."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def banner(self) -> str:
        return ""

    @abstractmethod
    def animate(self, tick: Tick) -> None:
        """Called in every frame, under an overlay too. The tick leaves the whole screen free."""

    @abstractmethod
    def scene(self) -> Scene | None: ...

    @abstractmethod
    def anchors(self) -> Mapping[str, Point]: ...

    @property
    def between_plays(self) -> bool:
        """Whether seats may come and go."""
        return True

    @property
    def invites(self) -> bool:
        """Whether joining is offered on screen."""
        return False

    def reseat(self) -> None:
        """The party's seats have changed."""

    def parted(self, seat: int) -> None:
        """The seat's player has left."""

    def interrupt(self) -> None:
        """The window has lost the focus."""

    def stalled(self) -> None:
        """Play time has fallen audibly behind real time, and frames are coming steadily again."""

    def cover(self) -> None:
        """The first overlay has opened."""

    def uncover(self) -> None:
        """The last overlay has closed."""

    def leave(self) -> None:
        """It will be neither handled nor updated again, though it is still drawn as it fades."""
