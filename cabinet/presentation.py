"""What `GAME.present()` returns: how a game looks and sounds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from pyglm import glm

from cabinet.contract.game import View_contra
from cabinet.contract.intents import FIRST_SEAT, Point
from cabinet.contract.table import ViewT
from cabinet.contract.view import Cue
from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Surroundings, Widget
from sfx.clips import Clip
from sfx.commands import Command, Play

__all__ = ["ByEar", "Emblem", "Example", "Presentation", "Seen_contra", "Soundtrack", "Tick", "World"]

Seen_contra = TypeVar("Seen_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Tick:
    """What a world is told in each frame, besides the view and the cues."""

    seconds: float
    """Presentation time since the last frame. It runs on under an overlay, while the view stands still."""
    layout: Layout
    free: Rect
    """The part of the screen that the HUD leaves free."""
    keys: Keys = KEYBOARD
    reduced_motion: bool = False


class World(ABC, Generic[Seen_contra]):
    """A game's 3D scene. It is plain data, so it needs no GL; it is built off the loop, once, and kept."""

    @abstractmethod
    def props(self) -> Sequence[Prop]:
        """Every moving thing that it may draw, so that their shaders are compiled before play."""

    @abstractmethod
    def update(self, view: Seen_contra, cues: Sequence[Cue], tick: Tick) -> None:
        """Called in every frame, before the methods below. After a player has left, the next view is a new table's."""

    @abstractmethod
    def scene(self) -> Scene:
        """Called only for frames that are drawn."""

    def anchors(self) -> Mapping[str, Point]:
        """Named places on the grid, for the HUD's labels to follow."""
        return {}

    def pick(self, at: Point, seat: int = FIRST_SEAT) -> int | None:
        """The hole under the seat's pointer, in a game that has holes."""
        return None


class Emblem(Protocol):
    """The live model in a game's booth. It fits x and z from −1 to 1 and y from 0 to 2, and is quick to build."""

    def draws(self, stand: glm.mat4, seconds: float) -> Sequence[Draw]: ...


class Soundtrack(Protocol[View_contra]):
    @property
    def clips(self) -> Sequence[Clip]:
        """All that it may play."""

    def hear(self, view: View_contra, cues: Sequence[Cue]) -> Sequence[Command]:
        """Called in every frame in which the table runs."""

    def pause(self) -> Sequence[Command]:
        """The table has stopped. The next `hear` resumes."""


class _NoSound:
    clips = ()

    def hear(self, view: object, cues: Sequence[Cue]) -> Sequence[Command]:
        return ()

    def pause(self) -> Sequence[Command]:
        return ()


@dataclass(frozen=True, slots=True)
class Example:
    """A sound to be learnt, and what it means."""

    name: str
    play: Play


@dataclass(frozen=True, kw_only=True)
class ByEar:
    """How a game that is too quick for words is played without sight, while the voice is on."""

    clips: Sequence[Clip]
    retell: Callable[[Sequence[Command], Sequence[Cue]], Sequence[Command]]
    """Turns a frame of the soundtrack into one that tells all that the eye would see."""
    explanation: str
    examples: Sequence[Sequence[Example]]
    """Row by row, as the lesson in Help lays them out."""


@dataclass(frozen=True, kw_only=True)
class Presentation(Generic[ViewT]):
    theme: Theme
    hud: Callable[[ViewT, Surroundings], Sequence[Widget]]
    """A pure function. The focus goes to the `primary` button whenever the phase changes."""
    free_area: Callable[[ViewT, Layout], Rect]
    world: Callable[[Particles], World[ViewT]]
    emblem: Callable[[], Emblem]
    sound: Callable[[], Soundtrack[ViewT]] = _NoSound
    moments: Mapping[str, Callable[[ViewT], bool]]
    """What `demo` pictures, in order and by name: the first frame of which each is true. Every phase has one."""
    busy: Callable[[ViewT], bool]
    """The frames that `bench` times."""
    by_ear: ByEar | None = None
    shared_moments: Mapping[str, Callable[[ViewT], bool]] = field(default_factory=dict)
    """As `moments`, for a play with several seats."""
