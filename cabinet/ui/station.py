"""One seat's panel: its name and wallet, over whatever the game gives it to see and press."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.seat import SeatView
from cabinet.gfx.canvas import Canvas
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui import icons
from cabinet.ui.parts import caption
from cabinet.ui.seats import name_tag, station
from cabinet.ui.theme import Theme
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, RIGHT, Button, Counter, Group, Icon, Label, Station, Widget

__all__ = ["StationFrame", "icon_label", "ready_mark", "seat_station", "until_ready"]

NAME_HEIGHT = 20
NAME_EMS, WALLET_EMS = 6.2, 4.9
"""The widths kept for the name and for the amount, in multiples of their text sizes."""
CAPTION_FROM = 360
"""A header this wide has room for the word "Wallet" beside the amount."""
READY = marked("Ready")
ICON_GAP = 0.2
"""The space between an icon and its text, as a share of the text's size."""


class StationFrame(NamedTuple):
    """How a game decorates a station."""

    theme: Theme
    backdrop: tuple[Widget, ...]
    header: Rect
    """The wallet goes under the name if this is high enough for two lines, and beside it if not."""
    name_size: float
    wallet_size: float


def seat_station(seat: SeatView, frame: StationFrame, contents: Iterable[Widget]) -> Station:
    """Builds the seat's station. Only that seat can focus or press the buttons in `contents`."""
    return station(seat.number, (_framed(seat, frame), *contents))


def until_ready(seat: SeatView, button: Button, theme: Theme, text: str = READY) -> Widget:
    """Shows the button until the seat is ready, and then a tick in its place. A seat that has left gets neither."""
    if seat.gone:
        return Group(())
    return ready_mark(button.rect, theme, text) if seat.ready else button


@lru_cache(maxsize=16)
def ready_mark(rect: Rect, theme: Theme, text: str = READY) -> Group:
    """Shows that a seat has done its part."""
    return Group(icon_label(rect, icons.TICK, tr(text), 18, theme.ink, theme))


def icon_label(rect: Rect, icon: Canvas, text: str, size: float, color: str, theme: Theme) -> tuple[Widget, ...]:
    """Centres an icon and a few words in `rect`."""
    width = text_width(theme.bold, text, size) + 1
    picture, _, words = rect.place(size * (1 + ICON_GAP) + width, rect.h).columns(size, None, width)
    return Icon(picture.place(size, size), icon, color), Label(words, text, size, color, bold=True)


@lru_cache(maxsize=32)
def _framed(seat: SeatView, frame: StationFrame) -> Group:
    theme, header, size = frame.theme, frame.header, frame.wallet_size
    if header.h >= NAME_HEIGHT + size:
        (name, amount), align = header.rows(NAME_HEIGHT, None), LEFT
    else:
        (name, amount), align = header.columns(NAME_EMS * frame.name_size, None), RIGHT
    parts = [*frame.backdrop, name_tag(name, seat.number, frame.name_size)]
    if seat.gone:
        return Group((*parts, Label(amount, tr("Has left"), frame.name_size, theme.dim, align)))
    if align == RIGHT and header.w >= CAPTION_FROM:
        title, amount = amount.columns(None, WALLET_EMS * size)
        parts.append(Group((caption(title, tr("Wallet"), theme.dim, RIGHT),), spoken=""))
    figure = Label(amount, tr("{seat}’s wallet", seat=seat.name), size, theme.ink, align, bold=True)
    return Group((*parts, Counter("wallet", seat.wallet, figure)))
