"""The two tickets and the plan: controls while they are chosen, and their state while the tower stands."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Verb
from cabinet.contract.money import amount_text, chip_text
from cabinet.ui import icons
from cabinet.ui.layout import Rect
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Button, Emphasis, Group, Icon, Label, Panel, Widget
from games.tower import view as v
from games.tower.hud.pens import DIM, PAD, SPENT, underline
from games.tower.style import AMBER, CYAN, ICE, NAVY
from games.tower.view import Phase, TowerView

CONTROL_HEIGHT = 36
STEP_WIDTH, VALUE_WIDTH = 36, 44
BOX = 16
GLOW_WIDTH = 120


class _Row(NamedTuple):
    control: str
    name: str
    value: str
    note: str
    color: str
    live: bool


def tickets(rect: Rect, view: TowerView) -> Group:
    return _tickets(rect, (_climb(view), _tumble(view), _plan(view)), view.phase is Phase.STAKE)


def _climb(view: TowerView) -> _Row:
    slip = view.slip
    if not slip.climb:
        note = "No ticket"
    elif not view.started:
        note = "Pays more every pull"
    elif view.climbing:
        note = f"Live on rung {view.pulls}" if view.pulls else "Live: riding pull 1"
    else:
        note = f"Cashed out {amount_text(view.climb_paid)}" if view.cashed_rung else f"Fell at pull {view.pulls}"
    live = slip.climb and (not view.started or view.climbing or view.cashed_rung > 0)
    value = chip_text(slip.climb_chip) if slip.climb or not view.started else ""
    return _Row(v.CLIMB_CHIP, "Climb", value, note, CYAN, live)


def _tumble(view: TowerView) -> _Row:
    band, prize = view.slip.band, amount_text(view.slip.tumble_prize)
    if band is None:
        note = "No ticket" if view.started else "Pick a band to add one"
    elif not view.started:
        note = f"{band.name} pays {prize}"
    elif not view.tumble_alive:
        note = f"{band.name} is out"
    else:
        note = f"Paid {prize}" if view.fallen else f"Live: pays {prize}"
    value = chip_text(view.slip.tumble_chip) if band or not view.started else ""
    return _Row(v.TUMBLE_CHIP, "Tumble", value, note, AMBER, view.tumble_alive)


def _plan(view: TowerView) -> _Row:
    plan = view.slip.plan
    live = plan is not None and (not view.started or view.climbing)
    note = f"Ride to pull {plan}" if plan else "You decide each pull"
    return _Row(v.PLAN, "Plan", str(plan or "off"), note, ICE, live)


@lru_cache(maxsize=2)
def _tickets(rect: Rect, rows: tuple[_Row, ...], choosing: bool) -> Group:
    widgets: list[Widget] = []
    for place, row in zip(rect.rows(None, None, None), rows, strict=True):
        controls, note = place.place(place.w - 2 * PAD, CONTROL_HEIGHT + 24, down=0.8).rows(CONTROL_HEIGHT, None)
        name, stepper = controls.columns(None, 2 * STEP_WIDTH + VALUE_WIDTH)
        if row.live:
            widgets.append(
                Panel(
                    place.inset(1)._replace(w=GLOW_WIDTH),
                    faded(row.color, 0.2),
                    CLEAR,
                    faded(row.color, 0),
                    sideways=True,
                )
            )
        widgets += [
            underline(place),
            _name(name, row, choosing),
            *(
                _stepper(stepper, row)
                if choosing
                else [Label(stepper, row.value, 22, ICE if row.live else SPENT, RIGHT, bold=True)]
            ),
            Label(note, row.note, 16, row.color if row.live else DIM, LEFT),
        ]
    return Group(tuple(widgets))


def _name(rect: Rect, row: _Row, choosing: bool) -> Widget:
    box, words = rect.columns(BOX, None, gap=8)
    box, color = box.place(BOX, BOX), row.color if row.live else DIM
    shapes: list[Widget] = [
        Panel(box, color if row.live else CLEAR, color),
        Label(words, row.name.upper(), 18, color, LEFT, bold=True),
    ]
    if row.live:
        shapes.append(Icon(box.inset(2), icons.TICK, NAVY))
    if choosing and row.control == v.CLIMB_CHIP:
        target = rect._replace(w=rect.w - 8)
        return Button(v.CLIMB_TICKET, target, "Climb ticket", tuple(shapes), emphasis=Emphasis.BARE, selected=row.live)
    return Group(tuple(shapes))


def _stepper(rect: Rect, row: _Row) -> list[Widget]:
    less, value, more = rect.columns(STEP_WIDTH, None, STEP_WIDTH)
    steps = ((less, v.LESS, "Lower", icons.MINUS, Verb.CHIP_DOWN), (more, v.MORE, "Raise", icons.PLUS, Verb.CHIP_UP))
    buttons = [
        Button(
            row.control + ending,
            place,
            f"{word} the {row.name.lower()} from {row.value}",
            (Icon(place.place(16, 16, down=0.62), icon, ICE),),
            emphasis=Emphasis.QUIET,
            shortcut=verb if row.control == v.CLIMB_CHIP else None,
        )
        for place, ending, word, icon, verb in steps
    ]
    return [*buttons, Label(value, row.value, 20, ICE if row.live else DIM, bold=True)]
