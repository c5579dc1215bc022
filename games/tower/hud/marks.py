"""The marks that show each seat's rung beside a shared ladder."""

from collections.abc import Iterator, Mapping, Sequence

from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui.seats import SEAT_COLORS, SEAT_SHAPES
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, Group, Icon, Line, Panel, Readout, Widget
from games.tower.hud.theme import THEME
from games.tower.style import ICE, NAVY
from games.tower.view.climber import Climb, Climber

MARK, PITCH = 20, 22
FALLEN_OPACITY, FALLEN_TILT = 0.62, -20


def seat_marks(rows: Mapping[int, Rect], climbers: Sequence[Climber]) -> Iterator[Group]:
    """A mark moves up a rung as soon as the pull is ordered. Marks on one rung queue to its left."""
    taken: list[int] = []
    for climber in climbers:
        if rung := climber.rung + (climber.climb in (Climb.RIDING, Climb.FELL)):
            taken.append(rung)
            spot = rows[rung].place(MARK, MARK, across=0).moved(-PITCH * taken.count(rung))
            yield Group((*_mark(spot, climber), Readout(seat_name(climber.seat), _spoken(climber))))


def _mark(spot: Rect, climber: Climber) -> list[Widget]:
    shape, color, backing = SEAT_SHAPES[climber.seat], SEAT_COLORS[climber.seat], Panel(spot, THEME.panel, CLEAR)
    if climber.climb is Climb.CASHED:
        return [Panel(spot, color, CLEAR), Icon(spot.inset(2), shape, NAVY)]
    if climber.climb is Climb.FELL:
        stroke = (spot.x, spot.bottom), (spot.right, spot.y)
        return [backing, Icon(spot, shape, faded(color, FALLEN_OPACITY), FALLEN_TILT), Line(*stroke, ICE, 2)]
    return [backing, Icon(spot, shape, color)]


def _spoken(climber: Climber) -> str:
    if climber.climb is Climb.RIDING:
        return tr("riding pull {pull}", pull=climber.rung + 1)
    if climber.climb is Climb.FELL:
        return tr("fell at pull {pull}", pull=climber.rung + 1)
    text = marked("cashed out on rung {rung}") if climber.cashed_rung else marked("on rung {rung}")
    return tr(text, rung=climber.rung)
