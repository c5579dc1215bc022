"""Plots each hour's return as a dot, on a bar that shows where chance alone would usually put it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from cabinet.gfx.layout import Rect
from cabinet.house.period import PlayTotals
from cabinet.language import date_text, marked, time_text, tr
from cabinet.reports.wording import USUAL_DEVIATIONS, share_text
from cabinet.screens.operator.page import THEME
from cabinet.screens.operator.parts import SMALL_SIZE, well
from cabinet.screens.operator.record import moment_text, nothing_here
from cabinet.ui.theme import faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Arc, Group, Label, Line, Panel, Readout, Widget

TICK_STEPS = (0.02, 0.05, 0.1, 0.25, 0.5, 1.0)
MOST_TICKS = 6
HIGHEST_RETURN = 4.0
"""One lucky hour must not flatten all the others."""
PADDING, AXIS_WIDTH, LINE_HEIGHT = 12, 56, 20
WIDEST_BAR, TIME_LABEL_WIDTH = 34, 92
ONE_LINE_LEGEND_FROM = 1000
LARGEST_DOT, SMALLEST_DOT = 5.0, 2.5
BAND, MEASURED = faded(THEME.accent, 0.3), "#ffc24a"
SKILL = marked("In a game of skill, the promise is to a perfect player.")


class HourReturn(NamedTuple):
    cell: int
    start: datetime
    measured: float
    promised: float
    reach: float


@dataclass(frozen=True)
class Scale:
    area: Rect
    ticks: Sequence[float]

    def y(self, share: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.area.bottom - self.area.h * (min(max(share, low), high) - low) / (high - low)


@lru_cache(maxsize=4)
def plot(rect: Rect, hours: tuple[tuple[datetime, PlayTotals], ...]) -> Group:
    """Hours stand side by side, so a night with no plays takes no room."""
    marks = [
        HourReturn(cell, start, totals.measured or 0, totals.promised or 0, USUAL_DEVIATIONS * (totals.spread or 0))
        for cell, (start, totals) in enumerate(hours)
        if totals.staked
    ]
    if not marks:
        return Group((well(rect), nothing_here(rect, tr("Nothing has been staked in this period."))))
    legend, middle, times = rect.inset(PADDING, 8).rows(LINE_HEIGHT * _legend_lines(rect), None, LINE_HEIGHT, gap=10)
    labels, area = middle.columns(AXIS_WIDTH, None, gap=6)
    scale = Scale(area, ticks_for(marks))
    columns = area.columns(*[None] * len(hours))
    drawn = (widget for mark in marks for widget in _mark(mark, columns[mark.cell], scale))
    starts = [start for start, _ in hours]
    return Group((well(rect), *_legend(legend), *_grid(labels, scale, marks), *_times(times, columns, starts), *drawn))


def ticks_for(marks: Sequence[HourReturn]) -> list[float]:
    low = max(0.0, min(min(mark.measured, mark.promised - mark.reach) for mark in marks))
    high = min(HIGHEST_RETURN, max(max(mark.measured, mark.promised + mark.reach) for mark in marks))
    step = next(step for step in TICK_STEPS if math.ceil(high / step) - math.floor(low / step) < MOST_TICKS)
    first = math.floor(low / step)
    return [count * step for count in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _grid(labels: Rect, scale: Scale, marks: Sequence[HourReturn]) -> Iterator[Widget]:
    off_the_top = any(mark.measured > scale.ticks[-1] for mark in marks)
    for tick in scale.ticks:
        y, more = scale.y(tick), "+" if off_the_top and tick == scale.ticks[-1] else ""
        yield Line((scale.area.x, y), (scale.area.right, y), faded(THEME.edge, 0.7))
        cell = labels._replace(y=y - LINE_HEIGHT / 2, h=LINE_HEIGHT)
        yield Label(cell, share_text(tick, 0) + more, SMALL_SIZE, THEME.dim, RIGHT)


def _times(row: Rect, columns: Sequence[Rect], starts: Sequence[datetime]) -> Iterator[Widget]:
    stride, day = math.ceil(TIME_LABEL_WIDTH / columns[0].w), None
    for column, start in list(zip(columns, starts, strict=True))[::stride]:
        local, cell = start.astimezone(), Rect.around((column.centre[0], row.centre[1]), TIME_LABEL_WIDTH, row.h)
        if cell.right <= row.right + PADDING:
            weekday = "" if local.date() == day else f"{date_text(local.date(), 'E')} "
            yield Label(cell, weekday + time_text(local), SMALL_SIZE, THEME.dim)
        day = local.date()


def _mark(mark: HourReturn, column: Rect, scale: Scale) -> Iterator[Widget]:
    bar = column.place(min(WIDEST_BAR, 0.8 * column.w), column.h)
    top, bottom, promised = (scale.y(mark.promised + side * mark.reach) for side in (1, -1, 0))
    radius = max(SMALLEST_DOT, min(LARGEST_DOT, bar.w / 2))
    yield Panel(Rect.between(bar.x, top, bar.right, bottom), BAND, CLEAR, radius=min(3, bar.w / 3))
    yield Line((bar.x, promised), (bar.right, promised), THEME.accent, 2)
    yield Arc((bar.centre[0], scale.y(mark.measured)), radius / 2, radius, MEASURED)
    yield Readout(
        moment_text(mark.start),
        tr(
            "{measured}, promised {promised} ± {reach}",
            measured=share_text(mark.measured, 0),
            promised=share_text(mark.promised, 0),
            reach=share_text(mark.reach, 0),
        ),
    )


def _legend_lines(rect: Rect) -> int:
    return 1 if rect.w >= ONE_LINE_LEGEND_FROM else 2


def _legend(rect: Rect) -> Iterator[Widget]:
    x, y = rect.x, rect.y + LINE_HEIGHT / 2
    measured, promised = tr("Measured"), tr("Promised")
    for words in (measured, promised, tr("Chance, 19 times in 20")):
        swatch = Rect.around((x + 8, y), 16, 14)
        if words == measured:
            yield Arc(swatch.centre, LARGEST_DOT / 2, LARGEST_DOT, MEASURED)
        elif words == promised:
            yield Line((swatch.x, y), (swatch.right, y), THEME.accent, 2)
        else:
            yield Panel(swatch, BAND, CLEAR, radius=3)
        cell = Rect(swatch.right + 6, rect.y, text_width(THEME.font, words, SMALL_SIZE) + 1, LINE_HEIGHT)
        yield Label(cell, words, SMALL_SIZE, align=LEFT)
        x = cell.right + 16
    aside = rect.place(rect.w, LINE_HEIGHT, down=1)
    yield Label(aside, tr(SKILL), SMALL_SIZE, THEME.dim, RIGHT if rect.h == LINE_HEIGHT else LEFT)
