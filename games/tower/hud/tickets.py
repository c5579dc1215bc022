"""The two tickets and the plan: controls while they are chosen, and their state while the tower stands."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Verb
from cabinet.contract.money import amount_text, chip_text
from cabinet.gfx.layout import Rect
from cabinet.ui import icons
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Button, Emphasis, Group, Icon, Label, Panel, Widget
from games.tower.hud.theme import DIM, PAD, SPENT, underline
from games.tower.style import AMBER, CYAN, ICE, NAVY
from games.tower.view import Phase, TowerView
from games.tower.view import controls as c
from games.tower.view.climber import Climb, Climber, TumbleState

CONTROL_HEIGHT = 36
STEP_WIDTH, VALUE_WIDTH = 36, 44
BOX = 16
GLOW_WIDTH = 120


class Row(NamedTuple):
    control: str
    name: str
    value: str
    note: str
    color: str
    live: bool


def tickets(rect: Rect, view: TowerView) -> Group:
    return _tickets(rect, view.own, view.started, view.phase is Phase.STAKE)


def _climb(own: Climber, started: bool) -> Row:
    tickets = own.tickets
    if not tickets.climb:
        note = "No ticket"
    elif not started:
        note = "Pays more every pull"
    elif own.climbing:
        note = f"Live on rung {own.rung}" if own.rung else "Live: riding pull 1"
    else:
        note = f"Cashed out {amount_text(own.climb_paid)}" if own.cashed_rung else f"Fell at pull {own.rung + 1}"
    live = tickets.climb and own.climb is not Climb.FELL
    value = chip_text(tickets.climb_chip) if tickets.climb or not started else ""
    return Row(c.CLIMB_CHIP, "Climb", value, note, CYAN, live)


def _tumble(own: Climber, started: bool) -> Row:
    band, prize = own.tickets.band, amount_text(own.tickets.tumble_prize)
    if band is None:
        note = "No ticket" if started else "Pick a band to add one"
    elif not started:
        note = f"{band.name} pays {prize}"
    elif not own.tumble_alive:
        note = f"{band.name} is out"
    else:
        note = f"Paid {prize}" if own.tumble_paid else f"Live: pays {prize}"
    value = chip_text(own.tickets.tumble_chip) if band or not started else ""
    return Row(c.TUMBLE_CHIP, "Tumble", value, note, AMBER, band is not None and own.tumble is not TumbleState.OUT)


def _plan(own: Climber, started: bool) -> Row:
    plan = own.tickets.plan
    live = plan is not None and (not started or own.climbing)
    note = f"Ride to pull {plan}" if plan else "You decide each pull"
    return Row(c.PLAN, "Plan", str(plan or "off"), note, ICE, live)


def ticket_rows(own: Climber, started: bool) -> tuple[Row, Row, Row]:
    return _climb(own, started), _tumble(own, started), _plan(own, started)


@lru_cache(maxsize=2)
def _tickets(rect: Rect, own: Climber, started: bool, choosing: bool) -> Group:
    places = zip(rect.rows(None, None, None), ticket_rows(own, started), strict=True)
    return Group(tuple(_ticket(place, row, choosing) for place, row in places))


@lru_cache(maxsize=6)
def _ticket(place: Rect, row: Row, choosing: bool) -> Group:
    controls, note = place.place(place.w - 2 * PAD, CONTROL_HEIGHT + 24, down=0.8).rows(CONTROL_HEIGHT, None)
    name, steps = controls.columns(None, 2 * STEP_WIDTH + VALUE_WIDTH)
    held = Label(steps, row.value, 22, ICE if row.live else SPENT, RIGHT, bold=True)
    widgets = (
        *([glow(place.inset(1), row.color)] if row.live else []),
        underline(place),
        _name(name, row, choosing),
        *(stepper(steps, row) if choosing else [held]),
        Label(note, row.note, 16, row.color if row.live else DIM, LEFT),
    )
    return Group(widgets)


def glow(rect: Rect, color: str) -> Panel:
    return Panel(rect._replace(w=GLOW_WIDTH), faded(color, 0.2), CLEAR, faded(color, 0), sideways=True)


def ticked_name(rect: Rect, row: Row, size: float = 18, gap: float = 8) -> tuple[Widget, ...]:
    box, words = rect.columns(BOX, None, gap=gap)
    box, color = box.place(BOX, BOX), row.color if row.live else DIM
    shapes = Panel(box, color if row.live else CLEAR, color), Label(words, row.name.upper(), size, color, LEFT, True)
    return (*shapes, Icon(box.inset(2), icons.TICK, NAVY)) if row.live else shapes


def _name(rect: Rect, row: Row, choosing: bool) -> Widget:
    shapes = ticked_name(rect, row)
    if choosing and row.control == c.CLIMB_CHIP:
        target = rect._replace(w=rect.w - 8)
        return Button(c.CLIMB_TICKET, target, "Climb ticket", shapes, emphasis=Emphasis.BARE, selected=row.live)
    return Group(shapes)


def stepper(rect: Rect, row: Row, step_width: float = STEP_WIDTH, size: float = 20) -> list[Widget]:
    less, value, more = rect.columns(step_width, None, step_width)
    steps = ((less, c.LESS, "Lower", icons.MINUS, Verb.CHIP_DOWN), (more, c.MORE, "Raise", icons.PLUS, Verb.CHIP_UP))
    buttons = [
        Button(
            row.control + ending,
            place,
            f"{word} the {row.name.lower()} from {row.value}",
            (Icon(place.place(16, 16, down=0.62), icon, ICE),),
            emphasis=Emphasis.QUIET,
            shortcut=verb if row.control == c.CLIMB_CHIP else None,
        )
        for place, ending, word, icon, verb in steps
    ]
    return [*buttons, Label(value, row.value, size, ICE if row.live else DIM, bold=True)]
