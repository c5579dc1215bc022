"""The widget tree: frozen values on the HUD's grid, which drawing, pointer hits and the focus all read.

A colour or a radius left as None is the theme's. Later widgets are drawn over earlier ones.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from cabinet.contract.intents import Point, Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.input.keys import Keys
from cabinet.ui.theme import Corner, Font

if TYPE_CHECKING:
    from cabinet.gfx.canvas import Canvas
    from cabinet.gfx.space import Floats

__all__ = [
    "CENTRE",
    "CLEAR",
    "LEFT",
    "PARENTS",
    "RIGHT",
    "SMALLEST_TEXT",
    "TOP",
    "Arc",
    "Button",
    "Counter",
    "Emphasis",
    "Group",
    "Icon",
    "Label",
    "Line",
    "Panel",
    "Parent",
    "Readout",
    "Slot",
    "Station",
    "Surroundings",
    "Widget",
    "walk",
    "with_ids",
]

SMALLEST_TEXT = 16
LEFT = TOP = 0.0
CENTRE = 0.5
RIGHT = 1.0
CLEAR = "#00000000"
QUIET_MODULES = 4
"""A scanner needs a blank margin of this many modules around a QR code."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a HUD is given besides its view."""

    layout: Layout
    keys: Keys
    anchors: Mapping[str, Point]
    """The points from `World.anchors`. It is empty when the cabinet runs without a 3D scene."""


class Panel(Struct, frozen=True):
    rect: Rect
    fill: str | None = None
    edge: str | None = None
    fill_end: str | None = None
    """Makes the fill a gradient, from the top down."""
    sideways: bool = False
    """Runs the gradient from left to right."""
    radius: float | None = None
    corner: Corner | None = None
    edge_width: float | None = None
    blur: float = 0.0
    """Fades the fill out over this far on each side of the outline: a glow or a drop shadow."""


class Label(Struct, frozen=True):
    """Digits are all equally wide. A single line that is too long shrinks, but never below SMALLEST_TEXT."""

    rect: Rect
    text: str
    size: float = 20
    color: str | None = None
    align: float = CENTRE
    bold: bool = False
    down: float = CENTRE
    wrap: bool = False
    font: Font | None = None
    spacing: float = 0.0
    """Extra space between letters, as a share of the size."""
    color_end: str | None = None
    """Makes the letters a gradient, from the top down."""
    halo: str | None = None
    """A soft glow or shadow behind the letters."""
    outline: str | None = None


class Counter(Struct, frozen=True):
    """An amount that counts up or down to each new value, drawn as its label is."""

    id: str
    amount: int
    label: Label
    """Its text is the counter's name, and is not drawn."""


class Icon(Struct, frozen=True):
    """A picture. Make its canvas at import, so that it is drawn before play for all sizes up to 96 units."""

    rect: Rect
    canvas: Canvas
    color: str = "#ffffff"
    """Multiplies the canvas's own colours."""
    angle: float = 0.0
    """Degrees clockwise."""


class Sprites(Struct, frozen=True, eq=False):
    """Many copies of one picture. `ui.sprites` makes it."""

    canvas: Canvas
    rows: Floats
    """Each row is a centre, a width, a height, an angle in degrees and a premultiplied colour."""
    soft: bool = False
    """A large light with no fine detail. It is added to the scene's glow, under the HUD, which costs far less."""

    __hash__ = object.__hash__


class QrCode(Struct, frozen=True):
    """Black modules on a white square. Each is a whole number of pixels wide, and the margin takes what is left."""

    rect: Rect
    modules: tuple[bytes, ...]
    """Each row has a 1 for a black module and a 0 for a white one."""


class Line(Struct, frozen=True):
    start: Point
    end: Point
    color: str
    width: float = 1.0


class Arc(Struct, frozen=True):
    centre: Point
    radius: float
    """The radius is measured to the middle of the stroke."""
    width: float
    color: str
    start: float = 0.0
    """Degrees clockwise from twelve o'clock."""
    sweep: float = 360.0


class Readout(Struct, frozen=True):
    """Text for a screen reader that describes something shown only in 3D or by shapes. It is never drawn."""

    name: str
    value: str


class Parent(Struct, frozen=True, cache_hash=True, dict=True):
    """A widget with children. It caches its hash and its ids, so a HUD that reuses one pays almost nothing for it."""

    @cached_property
    def inner_ids(self) -> list[Button | Counter | Group]:
        assert isinstance(self, PARENTS)
        return with_ids(self.children)


class Group(Parent, frozen=True):
    children: tuple[Widget, ...]
    id: str = ""
    """With an id, it eases in when it first appears."""
    opacity: float = 1.0
    zoom: float = 1.0
    pivot: Point = (0.0, 0.0)
    spoken: str | None = None
    """A screen reader says this in place of the labels. Use "" for decoration. Buttons and readouts are kept."""


class Slot(Group, frozen=True, kw_only=True):
    """An area whose contents the cabinet may replace. A kiosk puts Finish and the turn's clock there."""

    rect: Rect


class Station(Group, frozen=True, kw_only=True):
    """One seat's own controls and readouts. `ui.seats.station` makes it."""

    seat: int


class Emphasis(Enum):
    LOUD = auto()
    """The main action. It is filled with its colour once it is armed."""
    PLAIN = auto()
    QUIET = auto()
    BARE = auto()
    """Only its children and the focus ring are drawn."""
    UNSEEN = auto()
    """Nothing is drawn. Use it over something in the 3D world that shows the focus in its own way."""


class Button(Parent, frozen=True):
    """A key cap straddles its top edge, so leave 14 units free above it."""

    id: str
    rect: Rect
    text: str
    """The name that a screen reader says. It is also drawn if the button has no children."""
    children: tuple[Widget, ...] = ()
    size: float = 24
    emphasis: Emphasis = Emphasis.PLAIN
    color: str | None = None
    shortcut: Verb | None = None
    """Pressing the button, with any device, sends this verb instead of PRESS."""
    primary: bool = False
    """Whether the focus starts on this button."""
    armed: bool = True
    enabled: bool = True
    selected: bool = False
    focusable: bool = True
    """If false, only the pointer and the shortcut can press it."""
    cap: bool = False
    """Shows the key for PRESS even without the focus. Use it where that key has the same effect anyway."""
    seat: int | None = None
    """The only seat that may focus or press it. A station sets it."""
    fill: float | None = None
    """For a button that stakes or pulls, the seat's `fill`. The button fills from the left until it is armed."""
    cap_beside: bool = False
    """Puts the key cap at the button's right end, for a button with no room above it."""


Widget: TypeAlias = Panel | Label | Counter | Icon | Sprites | QrCode | Line | Arc | Readout | Group | Button
PARENTS = (Group, Button)


def walk(widgets: Iterable[Widget]) -> Iterator[Widget]:
    """Every widget in the tree, in the order of drawing."""
    for widget in widgets:
        yield widget
        if isinstance(widget, PARENTS):
            yield from walk(widget.children)


def with_ids(widgets: Iterable[Widget]) -> list[Button | Counter | Group]:
    """Returns the widgets that the focus and the animations track. It runs in every frame, so it avoids `walk`."""
    found: list[Button | Counter | Group] = []
    for widget in widgets:
        if isinstance(widget, PARENTS):
            if widget.id:
                found.append(widget)
            found += widget.inner_ids
        elif isinstance(widget, Counter):
            found.append(widget)
    return found
