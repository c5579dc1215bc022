"""The one line over a game that coaches a newcomer, or tells of a new stamp or star."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.card import Mark
from cabinet.gfx.layout import Rect
from cabinet.input.keys import Cap
from cabinet.language import tr
from cabinet.screens.card.marks import INK, LANDING_MS, PAPER, PAPER_SHADE, RED_INK, RULE, landing_picture
from cabinet.screens.card.ticket import seat_disc
from cabinet.screens.card.view import CardBooth
from cabinet.ui.key_caps import cap_row, row_width
from cabinet.ui.seats import badge
from cabinet.ui.theme import Corner, Font, Theme, blended, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CLEAR, SMALLEST_TEXT, Group, Label, Panel, Widget

HEIGHT, WIDEST = 40, 680
TEXT_SIZE, PADDING, GAP = 21, 14, 8
CAP_HEIGHT, BADGE_SIDE, SEAT_SIDE, MARK_OVERHANG = 26, 16, 24, 6

NEWS_FONT, NEWS_SIZE = Font.FREDOKA, 19

SeatCaps = tuple[int | None, tuple[Cap, ...]]


class CardNews(NamedTuple):
    booth: CardBooth
    mark: Mark
    headline: str
    text: str
    seats: tuple[int, ...]
    """The seats to name, which are none for a lone player."""


def default_line(free: Rect) -> Rect:
    return free.place(min(WIDEST, free.w), HEIGHT, down=1)


@lru_cache(maxsize=4)
def tip_line(rect: Rect, text: str, keys: tuple[SeatCaps, ...], theme: Theme) -> Group:
    """The keys are left out if they would crowd the words. The buttons show them too."""
    words = text_width(theme.bold, text, TEXT_SIZE) + 1
    widths = [row_width(caps, theme, CAP_HEIGHT) + (BADGE_SIDE + GAP / 2) * bool(seat) for seat, caps in keys]
    if len(keys) > 1 and _length([*widths, words]) > rect.w:
        keys, widths = (), []
    plate, (*cells, line) = _cells(rect, [*widths, words])
    solid = theme.opaque_panel
    parts: list[Widget] = [
        Panel(plate, faded(theme.accent, 0.3), CLEAR, blur=10),
        Panel(plate, blended(solid, theme.accent, 0.2), theme.accent, solid),
        Label(line, text, TEXT_SIZE, bold=True),
    ]
    for (seat, caps), cell in zip(keys, cells, strict=True):
        parts += [badge(cell.place(BADGE_SIDE, BADGE_SIDE, across=0), seat)] if seat else []
        parts.append(cap_row(cell.place(cell.w, CAP_HEIGHT), caps, theme, across=1))
    return Group(tuple(parts), id=f"tip: {text}")


def news_line(rect: Rect, news: CardNews, ms: float) -> Group:
    return _news_line(rect, news, min(ms, LANDING_MS))


@lru_cache(maxsize=2)
def _news_line(rect: Rect, news: CardNews, ms: float) -> Group:
    """It is in the card's own type, which is narrow, and shows only the headline where the line is short."""
    side = rect.h + 2 * MARK_OVERHANG
    widths = [side, *[SEAT_SIDE] * len(news.seats), text_width(NEWS_FONT, tr(news.headline), TEXT_SIZE) + 1]
    text = (
        tr(news.text) if _length([*widths, text_width(NEWS_FONT, tr(news.text), SMALLEST_TEXT) + 1]) <= rect.w else ""
    )
    plate, (picture, *owners, headline, line) = _cells(rect, [*widths, text_width(NEWS_FONT, text, NEWS_SIZE) + 1])
    parts: list[Widget] = [
        Panel(plate, PAPER, RULE, PAPER_SHADE, radius=9, corner=Corner.CUT, edge_width=2),
        Label(headline, tr(news.headline), TEXT_SIZE, RED_INK, font=NEWS_FONT),
        Label(line, text, NEWS_SIZE, INK, font=NEWS_FONT),
    ]
    for seat, at in zip(news.seats, owners, strict=True):
        parts += seat_disc(at.place(SEAT_SIDE, SEAT_SIDE), seat)
    return Group((*parts, landing_picture(picture.place(side, side), news.booth, news.mark, ms)), id="news")


def _length(widths: Sequence[float]) -> float:
    return sum(widths) + GAP * (len(widths) - 1) + 2 * PADDING


def _cells(rect: Rect, widths: Sequence[float]) -> tuple[Rect, list[Rect]]:
    """Returns a plate that fits the widths, and their cells. The last one shrinks if the line is too short."""
    plate = rect.place(min(rect.w, _length(widths)), rect.h)
    return plate, plate.inset(PADDING, 0).columns(*widths[:-1], None, gap=GAP)
