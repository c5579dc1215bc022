"""Plots the day's measured return, inside a funnel that shows how far chance can usually carry it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from cabinet.contract.intents import Point
from cabinet.gfx.layout import Rect
from cabinet.house.period import PlayTotals
from cabinet.language import marked, number_text, tr
from cabinet.reports.wording import USUAL_DEVIATIONS
from cabinet.screens.kiosk.signs.board import DEEP_GOLD, PALE_GOLD
from cabinet.screens.menu.palette import THEME
from cabinet.screens.operator.plot import Scale
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Arc, Group, Label, Line, Panel, Widget

SIZE, TALL_SIZE = (1100, 474), (640, 760)
PROMISED, FUNNEL, GRID = "#8fc2ff", "#2f3570", "#ffffff22"
TICK_STEPS, TICKS_EACH_SIDE = (0.05, 0.1, 0.25, 0.5), 2
SETTLING_SHARE = 0.1
"""The scale need not hold the wild swings of this first share of the plays."""
HEAD_HEIGHT, HEAD_SIZE, TEXT_HEIGHT, TEXT_SIZE, AXIS_SIZE, AXIS_WIDTH, GAP = 34, 28, 26, 20, 17, 48, 10
END_WIDTH = 104
FUNNEL_STRIPS = 260
NO_PLAYS = marked("Nobody has played a game of pure luck yet today. Your play can start the line!")
LESSON = marked("Luck can carry a few plays a long way. Many plays together come close to the odds.")
BAND = marked("Luck mostly stays in the blue band")
SKILL_LEFT_OUT = marked("Games of skill are left out.")


@lru_cache(maxsize=4)
def day_plot(rect: Rect, points: tuple[PlayTotals, ...], shown: int, *, tall: bool, skill_left_out: bool) -> Group:
    """The line is drawn through the first `shown` points."""
    if not points:
        return Group((Label(rect.inset(40), tr(NO_PLAYS), HEAD_SIZE, wrap=True),))
    lines = 2 if tall else 1
    head, middle, axis, lesson = rect.inset(12, 0).rows(
        HEAD_HEIGHT * lines, None, TEXT_HEIGHT, TEXT_HEIGHT * (lines + skill_left_out), gap=GAP
    )
    labels, area = middle.inset(0, GAP).columns(AXIS_WIDTH, None, gap=GAP)
    scale, last = Scale(area, _ticks(points)), points[-1]
    paid_at, promised_at = head.rows(None, None) if tall else head.columns(None, None, gap=GAP)
    paid = tr("Each 100 bet today paid back {paid}", paid=number_text(100 * _measured(last)))
    promised = tr("The odds promise {paid}", paid=number_text(100 * _promised(last)))
    first_at, band_at, last_at = axis._replace(x=area.x, w=area.w).columns(END_WIDTH, None, END_WIDTH)
    line = [(_x(point, last, area), scale.y(_measured(point))) for point in points[:shown]]
    return Group(
        (
            Label(paid_at, paid, HEAD_SIZE, DEEP_GOLD, LEFT, bold=True),
            Label(promised_at, promised, HEAD_SIZE, PROMISED, LEFT if tall else RIGHT, bold=True),
            _backdrop(labels, area, points),
            *_line(line),
            Label(first_at, tr("First play"), AXIS_SIZE, THEME.dim, LEFT),
            Label(band_at, tr(BAND), AXIS_SIZE, THEME.dim),
            Label(last_at, tr("Play {number}", number=number_text(last.plays)), AXIS_SIZE, THEME.dim, RIGHT),
            Label(
                lesson, f"{tr(LESSON)}\n{tr(SKILL_LEFT_OUT)}" if skill_left_out else tr(LESSON), TEXT_SIZE, wrap=True
            ),
        )
    )


def _measured(totals: PlayTotals) -> float:
    return totals.measured or 0.0


def _promised(totals: PlayTotals) -> float:
    return totals.promised or 0.0


def _x(point: PlayTotals, last: PlayTotals, area: Rect) -> float:
    return area.x + area.w * (point.plays - 1) / max(1, last.plays - 1)


def _ticks(points: Sequence[PlayTotals]) -> list[float]:
    settled = points[int(SETTLING_SHARE * len(points)) :]
    reach = max(max(abs(_measured(point) - 1), USUAL_DEVIATIONS * (point.spread or 0)) for point in settled)
    step = next((step for step in TICK_STEPS if step * TICKS_EACH_SIDE >= reach), TICK_STEPS[-1])
    return [1 + step * count for count in range(-TICKS_EACH_SIDE, TICKS_EACH_SIDE + 1)]


@lru_cache(maxsize=2)
def _backdrop(labels: Rect, area: Rect, points: tuple[PlayTotals, ...]) -> Group:
    scale, last = Scale(area, _ticks(points)), points[-1]
    widgets: list[Widget] = list(_funnel(scale, points))
    for tick in scale.ticks:
        y = scale.y(tick)
        cell = labels._replace(y=y - TEXT_HEIGHT / 2, h=TEXT_HEIGHT)
        widgets += (
            Line((area.x, y), (area.right, y), GRID),
            Label(cell, f"{100 * tick:.0f}", AXIS_SIZE, THEME.dim, RIGHT),
        )
    promise = [(_x(point, last, area), scale.y(_promised(point))) for point in points]
    widgets += (Line(start, end, PROMISED, 2.5) for start, end in pairwise([*promise, (area.right, promise[-1][1])]))
    return Group(tuple(widgets), spoken="")


def _funnel(scale: Scale, points: Sequence[PlayTotals]) -> Iterator[Widget]:
    """The strips are opaque and overlap, so that no seam shows between them."""
    across = [_x(point, points[-1], scale.area) for point in points]
    strips = scale.area.columns(*[None] * FUNNEL_STRIPS)
    top, bottom = (
        np.interp(
            [strip.centre[0] for strip in strips],
            across,
            [_promised(point) + side * (point.spread or 0) for point in points],
        )
        for side in (USUAL_DEVIATIONS, -USUAL_DEVIATIONS)
    )
    for strip, high, low in zip(strips, top.tolist(), bottom.tolist(), strict=True):
        yield Panel(Rect.between(strip.x, scale.y(high), strip.right + 1, scale.y(low)), FUNNEL, CLEAR, radius=0)


def _line(points: Sequence[Point]) -> Iterator[Widget]:
    yield from (Line(start, end, DEEP_GOLD, 3.5) for start, end in pairwise(points))
    for tip in points[-1:]:
        yield Panel(Rect.around(tip, 16, 16), faded(DEEP_GOLD, 0.7), CLEAR, radius=8, blur=10)
        yield Arc(tip, 3.5, 7, PALE_GOLD)
