"""The strip where the player decides: what there is to take, the risk, and what there is to go for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Verb
from cabinet.contract.money import amount_text, net_text
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import overshoot
from cabinet.ui import parts
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Group, Label, Panel, Widget
from games.tower import view as v
from games.tower.hud.theme import DIM, HAIRLINE, PAD, THEME
from games.tower.odds import risk_text
from games.tower.rules import CURVE
from games.tower.style import AMBER, CYAN, ICE, NAVY, risk_ink
from games.tower.view import Phase, TowerView
from games.tower.view import controls as c

MIDDLE_WIDTH, GAP = 200, 10
BIG = 56
CLOCK_HEIGHT = 6
POP_MS = 300


class _Cells(NamedTuple):
    left: Rect
    middle: Rect
    right: Rect

    @property
    def wide(self) -> Rect:
        return Rect.between(self.left.x, self.left.y, self.middle.right, self.left.bottom)


@lru_cache(maxsize=2)
def _cut(rect: Rect) -> _Cells:
    return _Cells(*rect.columns(None, MIDDLE_WIDTH, None, gap=GAP))


def console(rect: Rect, view: TowerView) -> Sequence[Widget]:
    cells = _cut(rect)
    if view.phase is Phase.BUILD:
        return _sealed(rect, view)
    if view.phase is Phase.STAKE:
        return _staking(cells, view)
    if view.phase is Phase.HOLD:
        return _holding(cells, view)
    if view.fallen:
        return _settled(cells, view)
    return _riding(cells, view) if view.climbing else _watching(cells, view)


@lru_cache(maxsize=8)
def _figure(rect: Rect, name: str, value: str, color: str, name_color: str = DIM) -> tuple[Widget, ...]:
    words, number = rect.inset(PAD, 9).rows(22, None)
    return Label(words, name, 18, name_color, bold=True), Label(number, value, BIG, color, bold=True)


@lru_cache(maxsize=8)
def _cell(rect: Rect, name: str, value: str, color: str = ICE) -> Group:
    return Group((Panel(rect), *_figure(rect, name, value, color)))


def _sealed(rect: Rect, view: TowerView) -> list[Widget]:
    name, digits = rect.inset(PAD, 20).rows(None, None)
    return [
        Panel(rect),
        Label(name, f"Tower {view.promise.nonce} is sealed before you bet", 20, ICE, bold=True),
        Label(digits, view.promise.commitment, 16, CYAN),
    ]


def _staking(cells: _Cells, view: TowerView) -> list[Widget]:
    total, armed = amount_text(view.own.tickets.total), view.player.armed and view.own.tickets.total > 0
    headline, words = cells.wide.inset(PAD + 4, 12).rows(30, None)
    if view.own.tickets.climb:
        pitch = (
            "Every pull pays more",
            f"Cash out before the tower falls.\nThe first pull has a {risk_text(view.hazard)} risk.",
        )
    elif view.own.tickets.band:
        pitch = "TumbleState the fall", "The claw pulls until the tower goes.\nYou win if it falls in your band."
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
            _figure(cells.right, "START · stake", total, ink, ink),
            emphasis=Emphasis.LOUD,
            color=AMBER,
            primary=True,
            armed=armed,
        ),
    ]


def _holding(cells: _Cells, view: TowerView) -> list[Widget]:
    worth, prize = (
        amount_text(view.own.tickets.prize(rung)) for rung in (view.pulls, min(view.pulls + 1, CURVE.top_rung))
    )
    planned = not view.choosing
    armed = view.player.armed and not planned
    ink = NAVY if armed else AMBER
    pop = 0.8 + 0.2 * overshoot(view.elapsed_ms / POP_MS, 5)
    cash_face = Group(_figure(cells.left, "CASH OUT", worth, ICE, CYAN), zoom=pop, pivot=cells.left.centre)
    return [
        Button(c.CASH_OUT, cells.left, f"Cash out {worth}", (cash_face,), shortcut=Verb.BIG_LEFT, selected=True),
        _risk(cells.middle, "Next pull risk", view),
        _clock(cells, view),
        Button(
            c.PULL,
            cells.right,
            f"Pull for {prize}",
            _figure(cells.right, "PLAN PULLS FOR" if planned else "PULL FOR", prize, ink, ink),
            emphasis=Emphasis.LOUD,
            color=AMBER,
            shortcut=Verb.BIG_RIGHT,
            primary=True,
            armed=armed,
        ),
    ]


def _risk(rect: Rect, name: str, view: TowerView) -> Group:
    return _cell(rect, name, risk_text(view.hazard), risk_ink(view.collapse_factor))


def _clock(cells: _Cells, view: TowerView) -> Group:
    left_ms = max(0.0, view.length_ms - view.elapsed_ms)
    color = AMBER if left_ms < v.CLOCK_WARNING_MS else CYAN
    tab = Rect(cells.middle.x, cells.middle.y - 32, cells.middle.w, 32)
    words, bar = tab.inset(1).rows(None, CLOCK_HEIGHT)
    outcome = "Cashes out" if view.choosing else "Pulls"
    return Group(
        (
            Panel(tab, THEME.panel, HAIRLINE),
            Label(words, f"{outcome} in {left_ms / 1000:.1f} s", 16, color, bold=True),
            parts.meter(bar, 1 - view.progress, color, outcome, f"in {left_ms / 1000:.0f} seconds"),
        ),
        spoken="",
    )


def _riding(cells: _Cells, view: TowerView) -> list[Widget]:
    riding = view.own.tickets.prize(view.pulls) if view.pulls else view.own.tickets.climb_chip
    return [
        _cell(cells.left, "Riding", amount_text(riding), DIM),
        _risk(cells.middle, f"Pull {view.pull_at_hand} risk", view),
        _cell(cells.right, "If it stands", amount_text(view.own.tickets.prize(view.pull_at_hand))),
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
        _risk(cells.middle, f"Pull {view.pull_at_hand} risk", view),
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
