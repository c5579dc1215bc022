"""The colour and shape that identify each seat, and the marking of widgets as one seat's own."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from cabinet.contract.seat import SEATS, seat_name
from cabinet.gfx.canvas import Canvas, circle, star
from cabinet.gfx.layout import Rect
from cabinet.ui.widgets import LEFT, Button, Counter, Group, Icon, Label, Station, Widget

__all__ = [
    "CLOVER",
    "DIAMOND",
    "HEART",
    "OWNER_MARK",
    "SEAT_COLORS",
    "SEAT_SHAPES",
    "STAR",
    "TAG_GAP",
    "badge",
    "name_tag",
    "plain_id",
    "station",
]

HEART = Canvas().fill("M50 92C20 68 5 52 5 33C5 8 38 2 50 27C62 2 95 8 95 33C95 52 80 68 50 92Z")
CLOVER = Canvas().fill("M46 48H54C54 72 58 84 68 95H32C42 84 46 72 46 48Z").fill(circle(50, 50, 12))
for _leaf in ((50, 26), (26, 57), (74, 57)):
    CLOVER.fill(circle(*_leaf, 22))
STAR = Canvas().fill(star(50, 54, 51, 24, 5))
DIAMOND = Canvas().fill("M50 2Q66 30 90 50Q66 70 50 98Q34 70 10 50Q34 30 50 2Z")

SEAT_SHAPES = dict(zip(SEATS, (HEART, CLOVER, STAR, DIAMOND), strict=True))
SEAT_COLORS = dict(zip(SEATS, ("#ff8595", "#5fe08a", "#fff1a8", "#c9a4ff"), strict=True))
"""These are all light enough to be text on a panel. No game uses any of them for a bet or a risk."""
OWNER_MARK = "@"
TAG_GAP = 0.3
"""The gap between a seat's shape and its name, as a share of the text's size."""


def badge(rect: Rect, seat: int, color: str | None = None) -> Icon:
    """Draws the seat's shape in a square."""
    return Icon(rect, SEAT_SHAPES[seat], color or SEAT_COLORS[seat])


@lru_cache(maxsize=64)
def name_tag(rect: Rect, seat: int, size: float = 20) -> Group:
    """Draws the seat's shape and name, starting from the left of `rect`."""
    shape, name = rect.columns(size, None, gap=TAG_GAP * size)
    return Group(
        (badge(shape.place(size, size), seat), Label(name, seat_name(seat), size, SEAT_COLORS[seat], LEFT, bold=True))
    )


def station(seat: int, widgets: Iterable[Widget]) -> Station:
    """Gives widgets to one seat. Several seats may use the same ids, and the table receives each id unchanged."""
    return _station(seat, tuple(widgets))


def plain_id(control: str) -> str:
    return control.partition(OWNER_MARK)[0]


@lru_cache(maxsize=64)
def _station(seat: int, widgets: tuple[Widget, ...]) -> Station:
    return Station(_owned(widgets, seat), seat=seat)


def _owned(widgets: tuple[Widget, ...], seat: int) -> tuple[Widget, ...]:
    return tuple(_marked(widget, seat) for widget in widgets)


def _marked(widget: Widget, seat: int) -> Widget:
    if not isinstance(widget, Button | Group | Counter):
        return widget
    marked = widget.id and f"{widget.id}{OWNER_MARK}{seat}"
    if isinstance(widget, Button):
        return replace(widget, id=marked, children=_owned(widget.children, seat), seat=seat)
    if isinstance(widget, Group):
        return replace(widget, id=marked, children=_owned(widget.children, seat))
    return replace(widget, id=marked)
