"""The high-score tables: a card for each chart, in its game's colour and type."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cabinet.gfx.layout import Rect
from cabinet.house.scores import TABLE_LENGTH
from cabinet.language import marked, tr
from cabinet.reports.chart_names import NO_INITIALS
from cabinet.screens.kiosk.signs.board import DEEP_NIGHT, PALE_GOLD
from cabinet.screens.kiosk.signs.how_to_play import trophy
from cabinet.screens.menu.palette import THEME
from cabinet.ui import icons
from cabinet.ui.parts import caption
from cabinet.ui.theme import Theme, blended, faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, SMALLEST_TEXT, Group, Icon, Label, Panel, Widget

CARD_SIZE = (360, 300)
CARD_GAP = 12
PADDING = 14
TITLE_SIZE, TITLE_HEIGHT, UNIT_HEIGHT = 24, 30, 22
LEADER_SIZE, ROW_SIZE = 30, 21
LEADER_EXTRA = 12
RANK_WIDTH, INITIALS_WIDTH, SLOWED_WIDTH = 30, 78, 46
STAR_SIDE = 22
SLOWED = marked("slow", context="score")


@dataclass(frozen=True, slots=True)
class Row:
    initials: str
    score: str
    slowed: bool
    """Whether the score was made on a slowed clock."""
    lit: bool = False
    """Whether the score is the current player's."""


@dataclass(frozen=True, slots=True)
class ChartCard:
    title: str
    unit: str
    theme: Theme
    rows: tuple[Row, ...]
    is_prize: bool = False


def size_for(count: int, *, tall: bool) -> tuple[float, float]:
    columns, rows = _grid(count, tall=tall)
    return columns * (CARD_SIZE[0] + CARD_GAP) - CARD_GAP, rows * (CARD_SIZE[1] + CARD_GAP) - CARD_GAP


@lru_cache(maxsize=4)
def chart_cards(rect: Rect, charts: tuple[ChartCard, ...], *, tall: bool) -> Group:
    columns, rows = _grid(len(charts), tall=tall)
    cells: list[Rect] = []
    for number, row in enumerate(rect.rows(*[None] * rows, gap=CARD_GAP)):
        width = row.columns(*[None] * columns, gap=CARD_GAP)[0].w
        count = min(columns, len(charts) - number * columns)
        cells += row.place(count * (width + CARD_GAP) - CARD_GAP, row.h).columns(*[None] * count, gap=CARD_GAP)
    return Group(tuple(widget for chart, at in zip(charts, cells, strict=True) for widget in _card(chart, at)))


def _grid(count: int, *, tall: bool) -> tuple[int, int]:
    rows = math.ceil(count / 2) if tall else 1 if count <= 3 else 2
    return math.ceil(count / rows), rows


def _card(chart: ChartCard, rect: Rect) -> Iterator[Widget]:
    color = chart.theme.accent
    title, unit, table = rect.inset(PADDING, 6).rows(TITLE_HEIGHT, UNIT_HEIGHT, None)
    yield Panel(rect, blended(DEEP_NIGHT, color, 0.2), faded(color, 0.7), DEEP_NIGHT, radius=10)
    if chart.is_prize:
        title, cup = title.columns(None, TITLE_HEIGHT)
        yield Panel(rect, CLEAR, PALE_GOLD, radius=10, edge_width=3)
        yield Icon(cup.moved(dy=3), trophy())
    yield Label(title, chart.title, TITLE_SIZE, color, LEFT, font=chart.theme.bold)
    yield caption(unit, chart.unit, THEME.dim, LEFT)
    pitch = (table.h - LEADER_EXTRA) / TABLE_LENGTH
    rows: Sequence[Row | None] = [*chart.rows, *[None] * TABLE_LENGTH][:TABLE_LENGTH]
    for rank, (row, at) in enumerate(zip(rows, table.rows(None, *[pitch] * (TABLE_LENGTH - 1)), strict=True), 1):
        yield from _row(rank, row, at, color)


def _row(rank: int, row: Row | None, rect: Rect, color: str) -> Iterator[Widget]:
    number, initials, mark, score = rect.columns(
        RANK_WIDTH, INITIALS_WIDTH, SLOWED_WIDTH * bool(row and row.slowed), None
    )
    lit, leads = row is not None and row.lit, rank == 1
    ink = THEME.on_accent if lit else PALE_GOLD if leads else THEME.ink
    if lit:
        yield Panel(rect.inset(-6, 1), PALE_GOLD, CLEAR, THEME.accent, radius=8)
    else:
        yield Panel(rect._replace(h=1), faded(color, 0.5 if leads else 0.16), CLEAR, radius=0)
    if leads and row:
        yield Icon(number.place(STAR_SIDE, STAR_SIDE, -0.4), icons.STAR, ink if lit else color)
    else:
        yield Label(number, str(rank), 18, ink if lit else THEME.dim, LEFT)
    if row is None:
        if leads:
            yield Label(
                Rect.between(initials.x, rect.y, rect.right, rect.bottom), tr("Be the first"), ROW_SIZE, ink, LEFT
            )
        return
    size = LEADER_SIZE if leads else ROW_SIZE
    yield Label(initials, row.initials or NO_INITIALS, size, ink, LEFT, bold=True, spacing=0.05)
    if row.slowed:
        yield Label(mark, tr(SLOWED), SMALLEST_TEXT, ink if lit else THEME.dim)
    yield Label(score, row.score, size, ink, RIGHT, bold=True)
