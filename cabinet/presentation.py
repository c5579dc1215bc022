"""What `GAME.present()` returns: how a game looks and sounds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from pyglm import glm

from cabinet.contract.game import View_contra
from cabinet.contract.intents import FIRST_SEAT, Point, Verb
from cabinet.contract.table import ViewT
from cabinet.contract.view import Cue
from cabinet.gfx.canvas import Canvas
from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Surroundings, Widget
from cabinet.ui.win_style import WinStyle
from sfx.clips import Clip
from sfx.commands import Command, Play

__all__ = [
    "ByEar",
    "Emblem",
    "Example",
    "Guide",
    "HelpStep",
    "Presentation",
    "Seen_contra",
    "Soundtrack",
    "Tick",
    "Tip",
    "World",
]

Seen_contra = TypeVar("Seen_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Tick:
    """What a world is given in each frame, besides the view and the cues."""

    seconds: float
    """The time since the last frame. It keeps running under an overlay, while the view stands still."""
    layout: Layout
    free: Rect
    """The part of the screen that the HUD leaves free."""
    keys: Keys = KEYBOARD
    reduced_motion: bool = False


class World(ABC, Generic[Seen_contra]):
    """A game's 3D scene, as plain data that needs no GL. It is built once, outside the main loop, and then kept."""

    @abstractmethod
    def props(self) -> Sequence[Prop]:
        """Returns every moving thing that it may draw, so that their shaders can be compiled before play."""

    @abstractmethod
    def update(self, view: Seen_contra, cues: Sequence[Cue], tick: Tick) -> None:
        """Called in every frame, before the methods below. The world outlives a table, so views can start over."""

    @abstractmethod
    def scene(self) -> Scene:
        """Called only for frames that are drawn."""

    def anchors(self) -> Mapping[str, Point]:
        """Returns named points on the HUD's grid, so that labels can follow things in the scene."""
        return {}

    def pick(self, at: Point, seat: int = FIRST_SEAT) -> int | None:
        """Returns the hole under the seat's pointer, in a game that has holes."""
        return None


class Emblem(Protocol):
    """The animated model in a game's booth. It must fit x and z from −1 to 1 and y from 0 to 2, and build quickly."""

    def draws(self, stand: glm.mat4, seconds: float) -> Sequence[Draw]: ...


class Soundtrack(Protocol[View_contra]):
    @property
    def clips(self) -> Sequence[Clip]:
        """Every clip that it may play, so that they can be synthesised ahead of time."""

    def hear(self, view: View_contra, cues: Sequence[Cue]) -> Sequence[Command]:
        """Called in every frame in which the table runs."""

    def pause(self) -> Sequence[Command]:
        """Called when the table pauses. The next call of `hear` means that it has resumed."""


class _NoSound:
    clips = ()

    def hear(self, view: object, cues: Sequence[Cue]) -> Sequence[Command]:
        return ()

    def pause(self) -> Sequence[Command]:
        return ()


@dataclass(frozen=True, slots=True)
class Example:
    """A sound that Help teaches, and its name."""

    name: str
    play: Play


@dataclass(frozen=True, kw_only=True)
class ByEar:
    """Extra sounds that let a game too fast for speech be played without sight. They are used while the voice is on."""

    clips: Sequence[Clip]
    retell: Callable[[Sequence[Command], Sequence[Cue]], Sequence[Command]]
    """Turns one frame of the soundtrack into commands that convey everything on screen."""
    explanation: str
    examples: Sequence[Sequence[Example]]
    """The sounds that Help teaches, in rows."""


@dataclass(frozen=True, slots=True)
class HelpStep:
    """One of the pictures that Help opens on."""

    picture: Canvas
    """A drawing of 150 by 100 units."""
    title: str
    text: str | Callable[[Keys], str]
    """It is a function if it depends on the device in hand."""
    verbs: tuple[Verb, ...] = ()
    """Help shows the player's own keys for these."""


@dataclass(frozen=True, slots=True)
class Tip:
    """One line of coaching, shown after the player's own keys for `verbs`."""

    text: str
    verbs: tuple[Verb, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[ViewT]):
    """How a game is taught to a newcomer."""

    steps: Sequence[HelpStep]
    tip: Callable[[ViewT, Keys], Tip | None]
    """Coaches a seat until it has the game's stamp."""
    stamp: Canvas
    """A white symbol on a square, for the game's stamp on the card."""
    line: Callable[[ViewT, Layout], Rect] | None = None
    """Where a tip or the news of a star goes, about 40 high. By default that is the foot of the free area."""


@dataclass(frozen=True, kw_only=True)
class Presentation(Generic[ViewT]):
    theme: Theme
    hud: Callable[[ViewT, Surroundings], Sequence[Widget]]
    """Builds the widgets, as a pure function. The focus goes to the `primary` button whenever the phase changes."""
    free_area: Callable[[ViewT, Layout], Rect]
    world: Callable[[Particles], World[ViewT]]
    emblem: Callable[[], Emblem]
    sound: Callable[[], Soundtrack[ViewT]] = _NoSound
    moments: Mapping[str, Callable[[ViewT], bool]]
    """Named tests of a view. `demo` pictures the first frame that passes each. Every phase needs one."""
    busy: Callable[[ViewT], bool]
    """Selects the frames that `bench` times."""
    by_ear: ByEar | None = None
    shared_moments: Mapping[str, Callable[[ViewT], bool]] = field(default_factory=dict)
    """Like `moments`, but for a play with several seats."""
    guide: Guide[ViewT] | None = None
    win_style: WinStyle = field(default_factory=WinStyle)
    record_area: Callable[[ViewT, Layout], Rect] | None = None
    """A new record is announced at the top of this area. By default that is the free area."""
