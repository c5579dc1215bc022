"""What each seat sees and presses: its tickets, then its choice at each rung, then its result."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS, amount_text
from cabinet.contract.seat import SeatView
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui import parts
from cabinet.ui.results import net_result
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.station import StationFrame, ready_mark, seat_station
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, Button, Emphasis, Group, Label, Panel, Widget
from games.tower.hud.areas import CAP_ROOM, GAP, StationAreas
from games.tower.hud.figures import LARGE_FROM, figure, figure_panel
from games.tower.hud.theme import DIM, SPENT, THEME, underline
from games.tower.hud.tickets import ticket_controls
from games.tower.style import AMBER, CYAN, ICE, NAVY
from games.tower.view import Phase, TowerView, controls
from games.tower.view.climber import Climb, Climber, TumbleState

DETAILED_FROM = 290
"""A station this wide has room to say what was staked and paid under the net."""


class _TableState(NamedTuple):
    """All that a station needs to know of the table. It seldom changes, so stations can be cached."""

    phase: Phase
    shared: bool
    settled: bool
    may_skip: bool


def stations(places: Sequence[StationAreas], view: TowerView) -> Iterator[Group]:
    may_skip = view.phase.running and not view.climbing and not view.at_summit
    table = _TableState(view.phase, view.shared, view.settled, may_skip)
    for place, seat, climber in zip(places, view.seats, view.climbers, strict=True):
        yield _station(place, seat, climber, table)


@lru_cache(maxsize=8)
def _station(place: StationAreas, seat: SeatView, climber: Climber, table: _TableState) -> Group:
    if table.phase in (Phase.BUILD, Phase.STAKE):
        widgets = _staking(place, seat, climber, table)
    elif table.settled:
        widgets = _result(place, seat, climber, table)
    else:
        widgets = _playing(place, seat, climber, table)
    if table.shared:
        return seat_station(seat, _frame(place, SEAT_COLORS[seat.number]), widgets)
    wallet = parts.wallet(place.header, seat.wallet, THEME, size=34, align=LEFT)
    return Group((Panel(place.box), wallet, _status(place, climber), *widgets))


def _frame(place: StationAreas, color: str) -> StationFrame:
    header = place.box._replace(h=place.header.h)
    glow = Panel(header.inset(1)._replace(w=header.w / 2), faded(color, 0.2), CLEAR, faded(color, 0), sideways=True)
    return StationFrame(THEME, (Panel(place.box), glow, underline(header)), place.header, name_size=16, wallet_size=20)


def _status(place: StationAreas, climber: Climber) -> Label:
    """Says how the tumble ticket stands or, if there is none, the plan."""
    band, plan, prize = climber.tickets.band, climber.tickets.plan, amount_text(climber.tickets.tumble_prize)
    if band and climber.tumble is TumbleState.OUT:
        text, color = tr("{band} is out", band=tr(band.name)), SPENT
    elif band and climber.tumble is TumbleState.WON:
        text, color = tr("{band} wins {amount}", band=tr(band.name), amount=prize), AMBER
    elif band:
        text, color = tr("{band} pays {amount}", band=tr(band.name), amount=prize), AMBER
    elif plan and climber.climb not in (Climb.CASHED, Climb.FELL):
        text, color = tr("Ride to pull {pull}", pull=plan), ICE
    else:
        text, color = "", SPENT
    return Label(place.status, text, 16, color, LEFT)


def _staking(place: StationAreas, seat: SeatView, climber: Climber, table: _TableState) -> list[Widget]:
    choosing = table.phase is Phase.STAKE and not seat.ready and not seat.gone
    rows = place.facts.rows(CAP_ROOM, None)[1] if table.shared else place.facts.inset(GAP, 6)
    backing = [] if table.shared else [Panel(place.facts)]
    tickets = ticket_controls(rows, climber.tickets, choosing=choosing)
    return [*backing, tickets, _start(place.action, seat, climber.tickets.total, table, choosing)]


def _start(rect: Rect, seat: SeatView, total: int, table: _TableState, choosing: bool) -> Widget:
    stake = amount_text(total)
    if not table.shared:
        if table.phase is Phase.BUILD:
            return figure_panel(rect, tr("Your bet"), stake, DIM)
        text = tr("Start, staking {stake}", stake=stake)
        return _risk_button(controls.START, rect, text, (tr("Start and bet"), stake), seat, ready=total > 0)
    if seat.ready:
        return _pressed(rect, tr("Ready · {stake}", stake=stake) if total else tr("Watching"))
    if not choosing:
        return Group((Panel(rect), Label(rect, tr("Stake {stake}", stake=stake), 18, DIM)))
    if total > seat.wallet:
        text = tr("Out of credits") if seat.wallet < CHIPS[0] else tr("Too few credits")
        return Button(controls.START, rect, text, size=18, shortcut=Verb.BIG_RIGHT, primary=True, armed=False)
    text = tr("Ready · {stake}", stake=stake).upper() if total else tr("Just watch")
    return _risk_button(controls.START, rect, text, None, seat, ready=True)


def _risk_button(
    control: str, rect: Rect, text: str, face: tuple[str, str] | None, seat: SeatView, *, ready: bool
) -> Button:
    """Builds a button that risks money. It is the one that the right big button presses."""
    armed = seat.armed and ready
    ink = NAVY if armed else ICE
    labels = figure(rect, *face, ink, ink) if face else ()
    fill = seat.fill if ready else 0.0
    return Button(
        control, rect, text, labels, 20, Emphasis.LOUD, AMBER, Verb.BIG_RIGHT, primary=True, armed=armed, fill=fill
    )


def _playing(place: StationAreas, seat: SeatView, climber: Climber, table: _TableState) -> list[Widget]:
    if table.may_skip and not seat.gone:
        size = 24 if place.action.h >= LARGE_FROM else 18
        skip = Button(controls.SKIP, place.action, tr("Skip to the fall"), size=size, primary=True)
        return [_standing(place.facts, climber), _pressed(place.action, tr("Skipping")) if climber.skipping else skip]
    left, right = place.choices
    status = [_status(place, climber)] if table.shared else []
    if climber.undecided and not seat.gone and climber.rung != climber.tickets.plan:
        return [*status, *_choices(left, right, seat, climber)]
    if table.shared:
        return [*status, _standing(left._replace(w=right.right - left.x), climber)]
    return [_standing(right if climber.climb is Climb.RIDING else left, climber)]


def _choices(left: Rect, right: Rect, seat: SeatView, climber: Climber) -> tuple[Button, Button]:
    worth, prize = (amount_text(climber.tickets.prize(rung)) for rung in (climber.rung, climber.rung + 1))
    planned = climber.climb is Climb.PLANNED
    cash_face = figure(left, tr("Cash out"), worth, ICE, CYAN)
    pull_face = tr("Plan pulls to win") if planned and left.h >= LARGE_FROM else tr("Pull to win"), prize
    cash_text, pull_text = tr("Cash out {amount}", amount=worth), tr("Pull to win {amount}", amount=prize)
    cash_out = Button(controls.CASH_OUT, left, cash_text, cash_face, shortcut=Verb.BIG_LEFT, selected=True)
    return cash_out, _risk_button(controls.PULL, right, pull_text, pull_face, seat, ready=not planned)


def _standing(rect: Rect, climber: Climber) -> Group:
    tickets = climber.tickets
    if climber.climb is Climb.RIDING:
        return figure_panel(rect, tr("If it stands"), amount_text(tickets.prize(climber.rung + 1)), ICE)
    if climber.climb is Climb.FELL:
        return figure_panel(rect, tr("Your climb"), tr("fell"), DIM)
    if climber.rung:
        name = tr("Cashed out") if climber.cashed_rung else tr("Cashing out")
        return figure_panel(rect, name, amount_text(tickets.prize(climber.rung)), CYAN)
    if climber.tumble_alive:
        return figure_panel(rect, tr("Tumble pays"), amount_text(tickets.tumble_prize), AMBER)
    return figure_panel(rect, tr("Paid") if tickets.total else tr("Watching"), amount_text(0), DIM)


def _result(place: StationAreas, seat: SeatView, climber: Climber, table: _TableState) -> list[Widget]:
    sums = place.facts.inset(0, 2) if table.shared else place.facts.inset(2, GAP)
    sums = sums if sums.w >= DETAILED_FROM else sums.place(sums.w, 44)
    backing = [] if table.shared else [Panel(place.facts)]
    widgets: list[Widget] = [*backing, net_result(sums, climber.tickets.total, climber.paid, THEME)]
    if seat.gone or table.phase is Phase.TUMBLE:
        return widgets
    size = 36 if place.action.h >= LARGE_FROM else 20
    again = Button(controls.NEW_TOWER, place.action, tr("New tower"), size=size, emphasis=Emphasis.LOUD, primary=True)
    return [*widgets, _pressed(place.action, tr("Ready")) if seat.ready else again]


def _pressed(rect: Rect, text: str) -> Group:
    """Replaces a button that the seat has pressed."""
    return Group((Panel(rect), Panel(rect, faded(CYAN, 0.14), CYAN), ready_mark(rect, THEME, text)))
