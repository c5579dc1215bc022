"""What a seat's station shows once the tower has started: its tickets, and its choice or what came of it."""

from functools import lru_cache

from cabinet.contract.money import amount_text, chip_text, net_text
from cabinet.contract.seat import SEATS, SeatView
from cabinet.gfx.layout import Rect
from cabinet.ui.station import ready_mark
from cabinet.ui.theme import faded
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Group, Label, Panel, Widget
from games.tower.hud.console import choices, figure
from games.tower.hud.theme import DIM, HAIRLINE, SPENT, THEME, outline
from games.tower.style import AMBER, CYAN, ICE
from games.tower.view import Phase
from games.tower.view import controls as c
from games.tower.view.climber import Climb, Climber, TumbleState

LINE_HEIGHT, BUTTON_HEIGHT, GAP = 22, 38, 10
SUM_SIZE = 28
CAP_ROOM = 16
KEPT = 8 * len(SEATS)


def in_play(rect: Rect, seat: SeatView, climber: Climber, phase: Phase, may_skip: bool) -> list[Widget]:
    climb, tumble, console, total, bottom = _split(rect)
    tickets = [_line(climb, *_climb(climber)), _line(tumble, *_tumble(climber))]
    if climber.undecided and not seat.gone and climber.rung != climber.tickets.plan:
        left, right = console.columns(None, None, gap=GAP)
        return [*tickets, *choices(left, right, climber, seat.armed)]
    if phase in (Phase.TUMBLE, Phase.RECORD):
        return [*tickets, *_result(total, climber), *_after_the_fall(bottom, seat, climber, phase)]
    name, value, color = _standing(climber)
    if may_skip and not seat.gone:
        skip = Button(c.SKIP, bottom, "Skip to the fall", size=18, primary=True)
        return [*tickets, *_sum(total, name, value, color), stamp(bottom, "Skipping") if climber.skipping else skip]
    box = _box(console, faded(color, 0.7) if climber.climbing else HAIRLINE)
    return [*tickets, box, *figure(console, name, value, color)]


@lru_cache(maxsize=len(SEATS))
def _split(rect: Rect) -> tuple[Rect, ...]:
    """Returns two lines for the tickets, and the space under them both whole and split into a figure and a button."""
    _, climb, tumble, rest = rect.rows(4, LINE_HEIGHT, LINE_HEIGHT, None)
    figure, _, bottom = rest.rows(None, CAP_ROOM, BUTTON_HEIGHT)
    return climb, tumble, rest.rows(CAP_ROOM, None)[1], figure, bottom


@lru_cache(maxsize=KEPT)
def _box(rect: Rect, color: str) -> Group:
    return Group(outline(rect, color))


def stamp(rect: Rect, text: str) -> Group:
    """Replaces a button that the seat has pressed."""
    return Group((Panel(rect, faded(CYAN, 0.14), CYAN), ready_mark(rect, THEME, text)))


@lru_cache(maxsize=KEPT)
def _line(rect: Rect, name: str, state: str, color: str) -> Group:
    return Group((Label(rect, name, 16, color, LEFT, bold=color != SPENT), Label(rect, state, 16, color, RIGHT)))


def _climb(climber: Climber) -> tuple[str, str, str]:
    tickets, name = climber.tickets, f"Climb {chip_text(climber.tickets.climb_chip)}"
    if climber.climbing:
        return (
            name,
            f"plan {tickets.plan}" if tickets.plan else f"rung {climber.rung}" if climber.rung else "live",
            CYAN,
        )
    if climber.cashed_rung:
        return name, amount_text(climber.climb_paid), CYAN
    return (name, "fell", SPENT) if tickets.climb else ("No climb", "", SPENT)


def _tumble(climber: Climber) -> tuple[str, str, str]:
    tickets = climber.tickets
    if tickets.band is None:
        return "No tumble", "", SPENT
    name = f"{tickets.band.name} {chip_text(tickets.tumble_chip)}"
    if climber.tumble is TumbleState.OUT:
        return name, "out", SPENT
    return name, amount_text(climber.tumble_paid) if climber.tumble_paid else "live", AMBER


def _standing(climber: Climber) -> tuple[str, str, str]:
    if climber.climb is Climb.RIDING:
        return "Pulling for", amount_text(climber.tickets.prize(climber.rung + 1)), ICE
    if climber.rung:
        name = "Cashed out" if climber.cashed_rung else "Cashing out"
        return name, amount_text(climber.tickets.prize(climber.rung)), CYAN
    if climber.tumble_alive:
        return "Tumble pays", amount_text(climber.tickets.tumble_prize), AMBER
    return "Paid" if climber.tickets.total else "Watching", amount_text(0), DIM


def _sum(rect: Rect, name: str, value: str, color: str) -> tuple[Label, Label]:
    words, number = rect.moved(dy=6).rows(20, None)
    return Label(words, name, 16, DIM, LEFT), Label(number, value, SUM_SIZE, color, LEFT, bold=True)


def _result(rect: Rect, climber: Climber) -> tuple[Label, Label]:
    net = climber.paid - climber.tickets.total
    if not climber.tickets.total:
        return _sum(rect, "Watched", net_text(net), DIM)
    return _sum(rect, f"Net on {amount_text(climber.tickets.total)}", net_text(net), AMBER if net > 0 else ICE)


def _after_the_fall(rect: Rect, seat: SeatView, climber: Climber, phase: Phase) -> list[Widget]:
    if seat.gone or phase is Phase.TUMBLE:
        return [_box(rect, HAIRLINE), Label(rect, f"Paid {amount_text(climber.paid)}", 18, ICE, bold=True)]
    if seat.ready:
        return [stamp(rect, "Ready")]
    return [Button(c.NEW_TOWER, rect, "New tower", size=20, emphasis=Emphasis.LOUD, primary=True)]
