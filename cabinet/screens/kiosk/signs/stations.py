"""Puts a card for one seat in place of that seat's own station, so that it hides nothing of the others'."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from cabinet.gfx.layout import Layout, Rect, bounds_of
from cabinet.ui.widgets import Button, Counter, Group, Label, Panel, Station, Widget, walk

SMALLEST = (200, 120)
LOOSE_SIZE, LOOSE_GAP, LOOSE_TOP = (344, 136), 12, 156
"""A seat with no large enough station gets a card of this size, below the banner."""


def with_cards(
    widgets: Sequence[Widget], cards: Mapping[int, Callable[[Rect], Widget]], layout: Layout
) -> Sequence[Widget]:
    stations = [widget for widget in walk(widgets) if isinstance(widget, Station)]
    cells = {seat: home for seat in cards if (home := _wallet_rect([each for each in stations if each.seat == seat]))}
    covered = [each for each in stations if each.seat in cells and _extent(each).overlaps(cells[each.seat])]
    loose = [seat for seat in cards if seat not in cells]
    cells |= zip(loose, _loose_rects(len(loose), layout), strict=True)
    return [*_without(widgets, covered), *(card(cells[seat]) for seat, card in cards.items())]


def _wallet_rect(stations: Sequence[Station]) -> Rect | None:
    """Return the area of the station that shows the seat's wallet, if a card fits there."""
    wallets = (each for each in stations if any(isinstance(widget, Counter) for widget in walk(each.children)))
    return next((rect for rect in map(_extent, wallets) if rect.w >= SMALLEST[0] and rect.h >= SMALLEST[1]), None)


def _extent(station: Station) -> Rect:
    parts = (widget.label if isinstance(widget, Counter) else widget for widget in walk(station.children))
    return bounds_of([part.rect for part in parts if isinstance(part, Panel | Label | Button)] or [Rect(0, 0, 0, 0)])


def _without(widgets: Sequence[Widget], stations: Sequence[Station]) -> Iterator[Widget]:
    for widget in widgets:
        if isinstance(widget, Station):
            if all(widget is not station for station in stations):
                yield widget
        elif isinstance(widget, Group) and any(isinstance(inner, Station) for inner in walk(widget.children)):
            yield replace(widget, children=tuple(_without(widget.children, stations)))
        else:
            yield widget


def _loose_rects(count: int, layout: Layout) -> Iterator[Rect]:
    width, height = LOOSE_SIZE
    across = max(1, int((layout.safe.w + LOOSE_GAP) // (width + LOOSE_GAP)))
    for row, first in enumerate(range(0, count, across)):
        cards = min(across, count - first)
        line = Rect(0, LOOSE_TOP + row * (height + LOOSE_GAP), layout.width, height)
        yield from line.place(cards * (width + LOOSE_GAP) - LOOSE_GAP, height).columns(*[None] * cards, gap=LOOSE_GAP)
