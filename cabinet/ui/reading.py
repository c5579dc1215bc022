"""Flows sections of words and tables into columns and pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from cabinet.contract.pages import Section
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui.theme import Theme, faded
from cabinet.ui.typeface import LINE_PITCH, text_width, wrapped
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, SMALLEST_TEXT, TOP, Group, Label, Panel, Widget

TWO_COLUMNS_FROM = 1000
GUTTER = 44
HEADING_SIZE, HEADING_HEIGHT = 23, 34
TEXT_SIZE = 18
PARAGRAPH_GAP = 9
SECTION_GAP = 18
TABLE_SIZE, ROW_HEIGHT = 17, 23
CELL_PADDING = 7
WASTEFUL_GAP = 0.4
WORDY_CELL = 12
"""A column whose cells start with a letter, or run longer than this, is set flush left."""


@dataclass(frozen=True)
class Block:
    """A strip that is never split between columns."""

    height: float
    draw: Callable[[Rect], list[Widget]]
    repeat: "Block | None" = None
    """A table's header, which is repeated above this block if the block starts a column."""


def paginate(sections: Sequence[Section], area: Rect, theme: Theme) -> list[list[Widget]]:
    """Returns one page or more. A section that fits a column is split only if it is prose and would leave a big gap."""
    columns = area.columns(*[None] * (2 if area.w >= TWO_COLUMNS_FROM else 1), gap=GUTTER)
    filled: list[list[Widget]] = [[]]
    used = 0.0

    def put(block: Block) -> None:
        nonlocal used
        filled[-1] += block.draw(columns[(len(filled) - 1) % len(columns)].moved(dy=used)._replace(h=block.height))
        used += block.height

    for section in sections:
        blocks = list(_blocks(section, columns[0].w, theme))
        whole = sum(block.height for block in blocks)
        tall_prose = not section.rows and area.h - used > area.h * WASTEFUL_GAP
        needed = whole if whole <= area.h and not tall_prose else sum(block.height for block in blocks[:3])
        for block in blocks:
            if used and used + max(needed, block.height) > area.h:
                filled.append([])
                used = 0.0
                if block.repeat:
                    put(block.repeat)
            needed = 0.0
            put(block)
        used += SECTION_GAP
    pages = range(0, len(filled), len(columns))
    return [[widget for column in filled[first : first + len(columns)] for widget in column] for first in pages]


def _blocks(section: Section, width: float, theme: Theme) -> Iterator[Block]:
    yield Block(
        HEADING_HEIGHT, lambda at: [Label(at, tr(section.title), HEADING_SIZE, theme.accent, LEFT, True, down=0.2)]
    )
    for text in map(tr, section.paragraphs):
        height = len(wrapped(theme.font, text, TEXT_SIZE, width)) * TEXT_SIZE * LINE_PITCH + PARAGRAPH_GAP
        yield Block(height, partial(_paragraph, text))
    if section.rows:
        yield from _table(section, width, theme)


def _paragraph(text: str, at: Rect) -> list[Widget]:
    return [Label(at.inset(0, 2), text, TEXT_SIZE, align=LEFT, down=TOP, wrap=True)]


def _table(section: Section, width: float, theme: Theme) -> Iterator[Block]:
    columns = list(zip(*([section.header] if section.header else []), *section.rows, strict=True))
    ems = [max(text_width(theme.font, cell, 1) for cell in cells) for cells in columns]
    room = width - 2 * CELL_PADDING * len(columns)
    size = TABLE_SIZE if sum(ems) * TABLE_SIZE <= room else SMALLEST_TEXT
    widths = [em * size + 2 * CELL_PADDING for em in ems]
    gap = (width - sum(widths)) / max(1, len(columns) - 1)
    aligns = [_alignment(cells) for cells in zip(*section.rows, strict=True)]

    def row(cells: Sequence[str], color: str, stripe: float, at: Rect) -> list[Widget]:
        places = zip(at.columns(*widths, gap=gap), cells, aligns, strict=True)
        labels = [Label(cell.inset(CELL_PADDING - 1, 0), text, size, color, align) for cell, text, align in places]
        band = [Panel(at, faded(theme.accent, stripe), CLEAR, radius=0)] if stripe else []
        return [Group((*band, *labels), spoken="" if cells is section.header else _spoken(section.header, cells))]

    header = Block(ROW_HEIGHT, partial(row, section.header, theme.dim, 0.18)) if section.header else None
    if header:
        yield header
    for number, cells in enumerate(section.rows):
        yield Block(ROW_HEIGHT, partial(row, cells, theme.ink, 0.07 * (number % 2)), header)


def _spoken(header: Sequence[str], cells: Sequence[str]) -> str:
    """Pairs each cell with its column's name, because a listener cannot look back at the header."""
    return ", ".join(f"{name} {cell}".strip() for name, cell in zip_longest(header, cells, fillvalue="") if cell)


def _alignment(cells: Sequence[str]) -> float:
    return LEFT if any(cell[:1].isalpha() or len(cell) > WORDY_CELL for cell in cells) else RIGHT
