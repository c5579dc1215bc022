"""The solo console: what cashing out would pay, the next pull's risk, and what that pull would win."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from cabinet.contract.intents import Verb
from cabinet.contract.money import amount_text, net_text
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import overshoot
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, RIGHT, SMALLEST_TEXT, Button, Emphasis, Group, Label, Panel, Widget
from games.tower.hud.notice import hold_countdown, sealed
from games.tower.hud.theme import DIM, HAIRLINE, PAD, THEME
from games.tower.odds import risk_text
from games.tower.style import AMBER, CYAN, ICE, NAVY, risk_ink
from games.tower.view import Phase, TowerView
from games.tower.view import controls as c
from games.tower.view.climber import Climb, Climber

MIDDLE_WIDTH, GAP = 200, 10
FIGURE_SIZES = (56, 44, 32, 28, 22, 18)
"""A figure takes the largest of these sizes that fits. Having few sizes keeps the glyph atlas small."""
CLOCK_HEIGHT = 32
POP_MS = 300


class _Cells(NamedTuple):
    left: Rect
    middle: Rect
    right: Rect

    @property
    def wide(self) -> Rect:
        return Rect.between(self.left.x, self.left.y, self.middle.right, self.left.bottom)


@lru_cache(maxsize=2)
def _split(rect: Rect) -> _Cells:
    return _Cells(*rect.columns(None, MIDDLE_WIDTH, None, gap=GAP))


def console(rect: Rect, view: TowerView) -> Sequence[Widget]:
    cells = _split(rect)
    if view.phase is Phase.BUILD:
        return [sealed(rect, view.promise)]
    if view.phase is Phase.STAKE:
        return _staking(cells, view)
    if view.phase is Phase.HOLD:
        return _holding(cells, view)
    if view.fallen:
        return _settled(cells, view)
    return _riding(cells, view) if view.climbing else _watching(cells, view)


@lru_cache(maxsize=32)
def figure(rect: Rect, name: str, value: str, color: str, name_color: str = DIM) -> tuple[Label, Label]:
    """Sets a name over a large value."""
    words, number = rect.inset(2, 10).rows(22, None)
    size = next((size for size in FIGURE_SIZES if text_width(THEME.bold, value, size) <= number.w - GAP), SMALLEST_TEXT)
    title = Label(words, name, 18 if rect.w >= MIDDLE_WIDTH else 16, name_color, bold=True)
    return title, Label(number, value, size, color, bold=True)


@lru_cache(maxsize=8)
def _cell(rect: Rect, name: str, value: str, color: str = ICE) -> Group:
    return Group((Panel(rect), *figure(rect, name, value, color)))


def _staking(cells: _Cells, view: TowerView) -> list[Widget]:
    total, armed = amount_text(view.own.tickets.total), view.player.armed and view.own.tickets.total > 0
    headline, words = cells.wide.inset(PAD + 4, 12).rows(30, None)
    if view.own.tickets.climb:
        pitch = (
            "Every pull pays more",
            f"Cash out before the tower falls.\nThe first pull has a {risk_text(view.hazard)} risk.",
        )
    elif view.own.tickets.band:
        pitch = "Call the fall", "The claw pulls until the tower goes.\nYou win if it falls in your band."
    else:
        pitch = "Choose a ticket", "A climb, a tumble or both."
    ink = NAVY if armed else DIM
    return [
        Panel(cells.wide),
        Label(headline, pitch[0], 26, ICE, LEFT, bold=True),
        Label(words, pitch[1], 17, DIM, LEFT),
        Button(
            c.START,
            cells.right,
            f"Start, staking {total}",
            figure(cells.right, "START · stake", total, ink, ink),
            emphasis=Emphasis.LOUD,
            color=AMBER,
            primary=True,
            armed=armed,
        ),
    ]


def _holding(cells: _Cells, view: TowerView) -> list[Widget]:
    cash_out, pull = choices(cells.left, cells.right, view.own, view.player.armed)
    pop = 0.8 + 0.2 * overshoot(view.elapsed_ms / POP_MS, 5)
    cash_out = replace(cash_out, children=(Group(cash_out.children, zoom=pop, pivot=cells.left.centre),))
    tab = cells.middle._replace(y=cells.middle.y - CLOCK_HEIGHT, h=CLOCK_HEIGHT)
    clock = Panel(tab, THEME.panel, HAIRLINE), hold_countdown(view).bar(tab, THEME)
    return [cash_out, _risk(cells.middle, "Next pull risk", view), *clock, pull]


def choices(left: Rect, right: Rect, climber: Climber, seat_armed: bool) -> tuple[Button, Button]:
    """Builds the two buttons of a hold: cash out, and pull."""
    worth, prize = (amount_text(climber.tickets.prize(rung)) for rung in (climber.rung, climber.rung + 1))
    planned = climber.climb is Climb.PLANNED
    armed = seat_armed and not planned
    ink = NAVY if armed else AMBER
    cash_face = figure(left, "CASH OUT", worth, ICE, CYAN)
    return (
        Button(c.CASH_OUT, left, f"Cash out {worth}", cash_face, shortcut=Verb.BIG_LEFT, selected=True),
        Button(
            c.PULL,
            right,
            f"Pull for {prize}",
            figure(right, "PLAN PULLS" if planned else "PULL FOR", prize, ink, ink),
            emphasis=Emphasis.LOUD,
            color=AMBER,
            shortcut=Verb.BIG_RIGHT,
            primary=True,
            armed=armed,
        ),
    )


def _risk(rect: Rect, name: str, view: TowerView) -> Group:
    return _cell(rect, name, risk_text(view.hazard), risk_ink(view.collapse_factor))


def _riding(cells: _Cells, view: TowerView) -> list[Widget]:
    riding = view.own.tickets.prize(view.pulls) if view.pulls else view.own.tickets.climb_chip
    return [
        _cell(cells.left, "Riding", amount_text(riding), DIM),
        _risk(cells.middle, f"Pull {view.current_pull} risk", view),
        _cell(cells.right, "If it stands", amount_text(view.own.tickets.prize(view.current_pull))),
    ]


def _watching(cells: _Cells, view: TowerView) -> list[Widget]:
    if view.own.cashed_rung:
        money = _cell(cells.left, "Cashed out", amount_text(view.own.climb_paid), CYAN)
    elif view.own.tumble_alive:
        money = _cell(cells.left, "Tumble pays", amount_text(view.own.tickets.tumble_prize), AMBER)
    else:
        money = _cell(cells.left, "Paid", amount_text(0), DIM)
    return [
        money,
        _risk(cells.middle, f"Pull {view.current_pull} risk", view),
        Button(c.SKIP, cells.right, "Skip to the fall", size=22, primary=True),
    ]


def _settled(cells: _Cells, view: TowerView) -> list[Widget]:
    net, staked = view.own.paid - view.own.tickets.total, amount_text(view.own.tickets.total)
    paid, sums = cells.left, cells.middle
    rows = zip(sums.inset(PAD, 14).rows(None, None), ("Staked", "Net"), (staked, net_text(net)), strict=True)
    widgets: list[Widget] = [_cell(paid, "Paid", amount_text(view.own.paid), AMBER if net > 0 else ICE), Panel(sums)]
    for row, name, value in rows:
        words, number = row.columns(62, None)
        widgets += [Label(words, name, 16, DIM, LEFT), Label(number, value, 22, ICE, RIGHT, bold=True)]
    if view.phase is Phase.TUMBLE:
        return [*widgets, _cell(cells.right, "Fell at pull", str(view.pulls), AMBER)]
    return [*widgets, Button(c.NEW_TOWER, cells.right, "New tower", size=30, emphasis=Emphasis.LOUD, primary=True)]
