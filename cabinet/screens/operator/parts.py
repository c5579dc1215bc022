"""Widgets and arrangements that several of the operator's pages share."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.screens.operator.page import THEME
from cabinet.ui import icons
from cabinet.ui.theme import blended, faded
from cabinet.ui.typeface import text_width, wrapped
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, TOP, Button, Emphasis, Icon, Label, Panel, Widget

GAP = 18
"""The gap leaves room for a key cap."""
ROW_HEIGHT = 54
TEXT_SIZE, NOTE_SIZE, SMALL_SIZE = 22, 18, 16
INDENT = 18
ARROW_WIDTH, ARROW_ICON = 60, 22
PAGER_WIDTH = 96
LONGEST_LINE = 200
TURNS = {marked("Previous"): -1, marked("Next"): 1}
WELL = blended(THEME.opaque_panel, "#000000", 0.4)


def stack_height(rows: int, each: float = ROW_HEIGHT) -> float:
    return rows * (each + GAP) - GAP


def grid(area: Rect, count: int, across: int, gap: float = GAP) -> list[Rect]:
    """Return cells in reading order. Those of a short last row are widened to fill it."""
    firsts = range(0, count, across)
    rows = zip(area.rows(*[None] * len(firsts), gap=gap), firsts, strict=True)
    return [cell for row, first in rows for cell in row.columns(*[None] * min(across, count - first), gap=gap)]


def note(rect: Rect, text: str, color: str = THEME.dim, *, align: float = LEFT, size: float = NOTE_SIZE) -> Label:
    return Label(rect, text, size, color, align, down=TOP, wrap=True)


@lru_cache(maxsize=256)
def shortened(text: str, size: float, width: float, lines: int = 1) -> str:
    kept = min(len(text), LONGEST_LINE * lines)
    while kept and len(wrapped(THEME.font, text[:kept] + "…" * (kept < len(text)), size, width)) > lines:
        kept -= 1
    return text if kept == len(text) else text[:kept].rstrip(" ,·") + "…"


def page_row(control: str, rect: Rect, name: str, value: str, *, primary: bool = False) -> Button:
    """Return a row that looks like a setting's, but opens a page."""
    words, arrow = rect.columns(None, ARROW_WIDTH)
    left, right = words.inset(INDENT, 0).columns(text_width(THEME.font, name, TEXT_SIZE) + INDENT, None)
    parts = (
        Label(left, name, TEXT_SIZE, align=LEFT),
        Label(right.moved(dx=INDENT), shortened(value, NOTE_SIZE, right.w), NOTE_SIZE, THEME.dim, RIGHT),
        Icon(arrow.place(ARROW_ICON, ARROW_ICON), icons.RIGHTWARD, THEME.accent),
    )
    return Button(control, rect, name, parts, emphasis=Emphasis.QUIET, primary=primary)


def pager(rect: Rect, words: str, *, turns: bool) -> list[Widget]:
    """Return a label, between previous and next buttons if `turns` is true."""
    previous, middle, following = rect.columns(PAGER_WIDTH, None, PAGER_WIDTH, gap=GAP)
    widgets: list[Widget] = [Label(middle, words, TEXT_SIZE, bold=True)]
    for name, at, icon in zip(TURNS, (previous, following), (icons.LEFTWARD, icons.RIGHTWARD), strict=True):
        arrow = (Icon(at.place(ARROW_ICON, ARROW_ICON), icon, THEME.accent),)
        widgets += [Button(name, at, tr(name), arrow, primary=at is following)] if turns else []
    return widgets


def well(rect: Rect, edge: str = THEME.edge) -> Panel:
    return Panel(rect, WELL, edge)


def table(area: Rect, rows: Sequence[Sequence[str]], pitch: float, *, text_columns: int = 1) -> list[Widget]:
    """The first row is the header. The first `text_columns` columns are set to the left, and figures to the right."""
    inner = area.inset(INDENT / 2, 0)._replace(h=pitch)
    lengths = [max(text_width(THEME.font, cell, 1) for cell in cells) for cells in zip(*rows, strict=True)]
    size = NOTE_SIZE if sum(lengths) * NOTE_SIZE + INDENT * len(lengths) <= inner.w else SMALL_SIZE
    gap = (inner.w - sum(lengths) * size) / (len(lengths) - 1)
    column_rects = inner.columns(*(length * size + 0.1 for length in lengths), gap=gap)
    widgets: list[Widget] = []
    for number, cells in enumerate(rows):
        if number % 2 == 0:
            stripe = faded(THEME.accent, 0.07 if number else 0.18)
            widgets.append(Panel(area._replace(h=pitch).moved(dy=number * pitch), stripe, CLEAR, radius=6))
        for column, (cell_rect, text) in enumerate(zip(column_rects, cells, strict=True)):
            color, align = THEME.ink if number else THEME.dim, LEFT if column < text_columns else RIGHT
            widgets.append(Label(cell_rect.moved(dy=number * pitch), text, size, color, align))
    return widgets
