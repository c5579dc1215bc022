"""A name over a large amount, on a panel or on a button."""

from functools import lru_cache

from cabinet.gfx.layout import Rect
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import SMALLEST_TEXT, Group, Label, Panel
from games.tower.hud.theme import DIM, THEME

FIGURE_SIZES = (60, 44, 32, 28, 22, 18)
"""A figure takes the largest of these sizes that fits. Having few sizes keeps the glyph atlas small."""
NAME_SIZE, LARGE_NAME_SIZE, LARGE_FROM = 16, 22, 100
MARGIN = 8


@lru_cache(maxsize=32)
def figure(rect: Rect, name: str, value: str, color: str, name_color: str = DIM) -> tuple[Label, Label]:
    """A name that is too long for one line takes two."""
    name_size, inner = LARGE_NAME_SIZE if rect.h >= LARGE_FROM else NAME_SIZE, rect.inset(2, min(MARGIN, rect.h / 12))
    lines = 1 if text_width(THEME.bold, name, name_size) <= inner.w - MARGIN else 2
    words, number = inner.rows(lines * (name_size + 4), None)
    fitting = (size for size in FIGURE_SIZES if size <= number.h + 4)
    size = next((size for size in fitting if text_width(THEME.bold, value, size) <= number.w - MARGIN), SMALLEST_TEXT)
    title = Label(words.inset(MARGIN / 2, 0), name, name_size, name_color, bold=True, wrap=lines > 1)
    return title, Label(number, value, size, color, bold=True)


@lru_cache(maxsize=16)
def figure_panel(rect: Rect, name: str, value: str, color: str) -> Group:
    return Group((Panel(rect), *figure(rect, name, value, color)))
