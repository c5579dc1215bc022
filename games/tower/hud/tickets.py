"""The controls that choose one seat's two tickets and its plan."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Verb
from cabinet.contract.money import amount_text, chip_text
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui import icons
from cabinet.ui.widgets import CLEAR, LEFT, Button, Emphasis, Group, Icon, Label, Panel, Widget
from games.tower.hud.theme import DIM, SPENT
from games.tower.style import AMBER, CYAN, ICE, NAVY
from games.tower.view import controls
from games.tower.view.tickets import Tickets

ROW_GAP = 5
STEP_SHARE, VALUE_SHARE = 0.135, 0.17
BOX = 16
ROOMY_FROM = 280


class Row(NamedTuple):
    stepper: str
    name: str
    value: str
    color: str
    live: bool


@lru_cache(maxsize=8)
def ticket_controls(rect: Rect, tickets: Tickets, *, choosing: bool) -> Group:
    band_name, offer = tr("Tumble"), tr("none", context="ticket")
    if tickets.band:
        band_name = tr(tickets.band.name)
        offer = tr("{band} pays {amount}", band=band_name, amount=amount_text(tickets.tumble_prize))
    planned_rung = str(tickets.plan or tr("off", context="ticket"))
    climb = Row(controls.CLIMB_CHIP, tr("Climb"), chip_text(tickets.climb_chip), CYAN, tickets.climb)
    tumble = Row(controls.TUMBLE_CHIP, band_name, chip_text(tickets.tumble_chip), AMBER, tickets.band is not None)
    plan = Row(controls.PLAN, tr("Plan", context="tower"), planned_rung, ICE, tickets.plan is not None)
    top, middle, bottom = rect.rows(None, None, None, gap=ROW_GAP)
    lines = (
        _line(top, climb, choosing, controls.CLIMB_TICKET, tr("Climb ticket")),
        _line(middle, tumble, choosing, controls.TUMBLE_TICKET, tr("Tumble ticket: {offer}", offer=offer)),
        _line(bottom, plan, choosing),
    )
    return Group(lines)


def _line(rect: Rect, row: Row, choosing: bool, switch: str = "", switch_name: str = "") -> Group:
    """`switch` is the id of the button that takes or drops a ticket. The plan has none."""
    step, size = round(STEP_SHARE * rect.w), 20 if rect.w >= ROOMY_FROM else 16
    name, steps = rect.columns(None, 2 * step + round(VALUE_SHARE * rect.w), gap=8)
    ticked = _ticked_name(name.inset(2, 0), row, size)
    text = row.value if row.live or choosing else tr("off", context="ticket")
    value = Label(steps, text, size + 2, ICE if row.live else SPENT, bold=True)
    if not choosing:
        return Group((*ticked, value))
    button = Button(switch, name, switch_name, ticked, emphasis=Emphasis.BARE, selected=row.live)
    return Group((button if switch else Group(ticked), *_steps(steps, row, step), value))


def _ticked_name(rect: Rect, row: Row, size: float) -> tuple[Widget, ...]:
    box, words = rect.columns(BOX, None, gap=6)
    box, color = box.place(BOX, BOX), row.color if row.live else DIM
    shapes = Panel(box, color if row.live else CLEAR, color), Label(words, row.name.upper(), size, color, LEFT, True)
    return (*shapes, Icon(box.inset(2), icons.TICK, NAVY)) if row.live else shapes


def _steps(rect: Rect, row: Row, width: float) -> list[Button]:
    less, _, more = rect.columns(width, None, width)
    steps = (
        (less, controls.LESS, marked("Lower {name} from {value}"), icons.MINUS, Verb.CHIP_DOWN),
        (more, controls.MORE, marked("Raise {name} from {value}"), icons.PLUS, Verb.CHIP_UP),
    )
    return [
        Button(
            row.stepper + ending,
            place,
            tr(text, name=row.name, value=row.value),
            (Icon(place.place(16, 16, down=0.62), icon, ICE),),
            emphasis=Emphasis.QUIET,
            shortcut=verb if row.stepper == controls.CLIMB_CHIP else None,
        )
        for place, ending, text, icon, verb in steps
    ]
