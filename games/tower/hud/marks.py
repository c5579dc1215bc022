"""The marks that show each seat's rung and band on a shared chart, and the key that explains them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from cabinet.contract.money import price_text
from cabinet.contract.seat import SEAT_NAMES, SEATS, names
from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.layout import Rect
from cabinet.ui import parts
from cabinet.ui.seats import SEAT_COLORS, SEAT_SHAPES, badge
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, Group, Icon, Label, Line, Panel, Readout, Widget
from games.tower.hud.theme import DIM, PAD, SPENT
from games.tower.rules import CURVE, Band
from games.tower.style import ICE, NAVY
from games.tower.view.climber import Climb, Climber, TumbleState

MARK, WIDEST_LANE = 20, 24
LANES_FROM, PRICE_WIDTH = 33, 56
"""Lanes lie between a rung's number and its price. The few prices that are longer push the marks aside."""
DIGIT_WIDTH, SHORT_PRICE = 9.6, len("1.01×")
HOLDERS_WIDTH = 54
TRACE_WIDTH, TRACE_INK = 2, 0.5
ANYONE = Canvas().fill(circle(50, 50, 36))
FALLEN_INK, FALLEN_TILT = 0.62, -20
KEY = (("Climbing", Climb.RIDING), ("Cashed", Climb.CASHED), ("Plan", Climb.PLANNED), ("Fell", Climb.FELL))


def standings(rows: Mapping[int, Rect], climbers: Sequence[Climber]) -> Iterator[Group]:
    """Draws each climber's mark and its trail. The mark moves up a rung as soon as the pull is ordered."""
    for lane, climber in enumerate(climbers):
        rung = climber.rung + (climber.climb in (Climb.RIDING, Climb.FELL))
        shape, color, plan = SEAT_SHAPES[climber.seat], SEAT_COLORS[climber.seat], climber.tickets.plan
        marks: list[Widget] = []
        if plan and plan > rung and (climber.climbing or not rung):
            marks += _mark(_spot(rows[plan], plan, lane, len(climbers)), shape, Climb.PLANNED, color)
        if rung:
            spot = _spot(rows[rung], rung, lane, len(climbers))
            climb = Climb.RIDING if climber.climbing else climber.climb
            marks += _trace(rows, rung, lane, len(climbers), faded(color, TRACE_INK))
            marks += [*_mark(spot, shape, climb, color), Readout(SEAT_NAMES[climber.seat], _standing(climber))]
        yield Group(tuple(marks))


def holders(line: Rect, band: Band, climbers: Sequence[Climber]) -> Group:
    """Draws the shapes of the seats that hold a band, at the right of the line that gives its chance."""
    holding = [climber for climber in climbers if climber.tickets.band == band]
    if not holding:
        return Group(())
    pitch = min(MARK, HOLDERS_WIDTH / len(holding))
    spots = line.place(pitch * len(holding), pitch, across=1).moved(2).columns(*[None] * len(holding))
    shapes = (
        badge(spot.inset(0.5), climber.seat, SPENT if climber.tumble is TumbleState.OUT else None)
        for spot, climber in zip(spots, holding, strict=True)
    )
    return Group((*shapes, Readout(f"On {band.name}", names(climber.seat for climber in holding))))


@lru_cache(maxsize=1)
def key(rect: Rect) -> Group:
    heading, *lines = rect.inset(PAD, 10).rows(24, None, None)
    widgets: list[Widget] = [parts.caption(heading, "On the ladder", DIM, LEFT)]
    cells = [cell for line in lines for cell in line.columns(line.w * 0.56, None)]
    for cell, (name, climb) in zip(cells, KEY, strict=True):
        spot, words = cell.columns(MARK, None, gap=8)
        widgets += [*_mark(spot.place(MARK, MARK), ANYONE, climb, ICE), Label(words, name, 16, DIM, LEFT)]
    return Group(tuple(widgets), spoken="")


def _trace(rows: Mapping[int, Rect], top: int, lane: int, lanes: int, ink: str) -> Iterator[Line]:
    """Draws a trail up the lane to the mark, in one stroke for each straight stretch."""
    spots = {rung: _spot(rows[rung], rung, lane, lanes) for rung in range(1, top + 1)}
    for x, stretch in groupby(spots, key=lambda rung: spots[rung].centre[0]):
        rungs = list(stretch)
        end = spots[top].bottom + 1 if top in rungs else rows[rungs[-1]].y
        yield Line((x, rows[rungs[0]].bottom), (x, end), ink, TRACE_WIDTH)


@lru_cache(maxsize=len(SEATS) * CURVE.top_rung)
def _spot(row: Rect, rung: int, lane: int, lanes: int) -> Rect:
    extra_digits = len(price_text(CURVE.ladder[rung])) - SHORT_PRICE
    pitch = min(WIDEST_LANE, (row.w - LANES_FROM - PRICE_WIDTH - extra_digits * DIGIT_WIDTH) / lanes)
    side = min(MARK, 2 * round(pitch / 2))
    return Rect.around((round(row.x + LANES_FROM + (lane + 0.5) * pitch), round(row.centre[1])), side, side)


def _mark(spot: Rect, shape: Canvas, climb: Climb, color: str) -> list[Widget]:
    if climb is Climb.CASHED:
        return [Panel(spot, color, CLEAR), Icon(spot.inset(2), shape, NAVY)]
    if climb is Climb.PLANNED:
        return [Panel(spot, CLEAR, color), Icon(spot.inset(3), shape, color)]
    if climb is Climb.FELL:
        stroke = (spot.x, spot.bottom), (spot.right, spot.y)
        return [Icon(spot, shape, faded(color, FALLEN_INK), FALLEN_TILT), Line(*stroke, ICE, 2)]
    return [Icon(spot, shape, color)]


def _standing(climber: Climber) -> str:
    if climber.climb is Climb.RIDING:
        return f"riding pull {climber.rung + 1}"
    if climber.climb is Climb.FELL:
        return f"fell at pull {climber.rung + 1}"
    return f"{'cashed out on' if climber.cashed_rung else 'on'} rung {climber.rung}"
