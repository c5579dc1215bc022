"""What each seat's station holds at a shared tower: its ticket controls, and then its part in the run."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cabinet.contract.money import CHIPS, amount_text
from cabinet.contract.seat import SeatView
from cabinet.gfx.layout import Rect
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.station import StationFrame, seat_station
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, Button, Emphasis, Group, Label, Panel, Station, Widget
from games.tower.hud.station_in_play import BUTTON_HEIGHT, in_play, stamp
from games.tower.hud.theme import DIM, SPENT, THEME, underline
from games.tower.hud.tickets import Row, stepper, ticked_name, ticket_rows
from games.tower.style import AMBER, ICE
from games.tower.view import Phase, TowerView
from games.tower.view import controls as c
from games.tower.view.climber import Climber

HEAD_HEIGHT, ACCENT_WIDTH = 30, 3
MARGIN, NARROW_MARGIN, NARROW_BELOW = 12, 8, 280
ROW_HEIGHT, ROW_GAP, CAP_ROOM = 28, 6, 14
STEP_WIDTH, VALUE_WIDTH = 32, 44
NARROW_STEP_WIDTH, NARROW_VALUE_WIDTH = 28, 36


def stations(rects: Sequence[Rect], view: TowerView) -> Iterator[Station]:
    may_skip = view.phase.running and not view.climbing
    for rect, seat, climber in zip(rects, view.seats, view.climbers, strict=True):
        yield _station(rect, seat, climber, view.phase, may_skip)


@lru_cache(maxsize=8)
def _station(rect: Rect, seat: SeatView, climber: Climber, phase: Phase, may_skip: bool) -> Station:
    margin = NARROW_MARGIN if rect.w < NARROW_BELOW else MARGIN
    header, rest = rect.rows(HEAD_HEIGHT, None)
    body = rest.inset(margin, 0)._replace(h=rest.h - NARROW_MARGIN)
    if phase in (Phase.BUILD, Phase.STAKE):
        widgets = _ticket_controls(body, seat, climber, phase is Phase.STAKE and not seat.ready and not seat.gone)
    else:
        widgets = in_play(body, seat, climber, phase, may_skip)
    return seat_station(seat, _frame(header, margin, SEAT_COLORS[seat.number]), widgets)


def _frame(header: Rect, margin: float, color: str) -> StationFrame:
    glow = Panel(header.inset(1)._replace(w=header.w / 2), faded(color, 0.16), CLEAR, faded(color, 0), sideways=True)
    accent = Panel(header._replace(x=header.x + 1, w=ACCENT_WIDTH), color, CLEAR)
    line = header.inset(margin, 0).moved(dy=1)
    return StationFrame(THEME, (glow, accent, underline(header)), line, name_size=16, wallet_size=20)


def _ticket_controls(rect: Rect, seat: SeatView, climber: Climber, choosing: bool) -> list[Widget]:
    _, lines, _, bottom = rect.rows(CAP_ROOM, 3 * ROW_HEIGHT + 2 * ROW_GAP, None, BUTTON_HEIGHT)
    climb, tumble, plan = ticket_rows(climber, started=False)
    band = climber.tickets.band
    rows = (
        (climb, c.CLIMB_TICKET, "Climb ticket"),
        (tumble._replace(name=band.name) if band else tumble, c.TUMBLE_TICKET, f"Tumble ticket: {tumble.note}"),
        (plan, "", ""),
    )
    places = lines.rows(None, None, None, gap=ROW_GAP)
    counter = [_line(place, *row, choosing) for place, row in zip(places, rows, strict=True)]
    return [*counter, _ready(bottom, seat, climber.tickets.total, choosing)]


@lru_cache(maxsize=32)
def _line(rect: Rect, row: Row, control: str, spoken: str, choosing: bool) -> Group:
    roomy = rect.w + 2 * MARGIN >= NARROW_BELOW
    step, value = (STEP_WIDTH, VALUE_WIDTH) if roomy else (NARROW_STEP_WIDTH, NARROW_VALUE_WIDTH)
    name, steps = rect.columns(None, 2 * step + value, gap=8)
    ticked = ticked_name(name.inset(2, 0), row, 16, gap=6)
    if not choosing:
        return Group(
            (*ticked, Label(steps, row.value if row.live else "off", 18, ICE if row.live else SPENT, bold=True))
        )
    switch = Button(control, name, spoken, ticked, emphasis=Emphasis.BARE, selected=row.live)
    return Group((switch if control else Group(ticked), *stepper(steps, row, step, 18)))


def _ready(rect: Rect, seat: SeatView, total: int, choosing: bool) -> Widget:
    if seat.ready:
        return stamp(rect, f"Ready · {amount_text(total)}" if total else "Watching")
    if not choosing:
        return Group((Panel(rect), Label(rect, f"Stake {amount_text(total)}", 18, DIM)))
    if total > seat.wallet:
        text = "Out of credits" if seat.wallet < CHIPS[0] else "Too few credits"
        return Button(c.START, rect, text, size=18, primary=True, armed=False)
    text, emphasis = (f"READY · {amount_text(total)}", Emphasis.LOUD) if total else ("Just watch", Emphasis.PLAIN)
    return Button(c.START, rect, text, size=20, emphasis=emphasis, color=AMBER, primary=True, armed=seat.armed)
