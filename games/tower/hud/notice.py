"""Notices for the whole table: the seal, the risk, and what the table is waiting for."""

from functools import lru_cache

from cabinet.contract.receipt import Promise
from cabinet.contract.seat import names
from cabinet.gfx.layout import Rect
from cabinet.ui.countdown import Countdown, ready_countdown
from cabinet.ui.widgets import LEFT, RIGHT, Group, Label, Panel, Readout, Widget
from games.tower import view as v
from games.tower.hud.theme import DIM, HAIRLINE, PAD, THEME, in_two_lines
from games.tower.odds import risk_text
from games.tower.style import CYAN, ICE, risk_ink
from games.tower.view import Phase, TowerView
from games.tower.view.climber import TumbleState

SEALED_HEIGHT = 80
ONE_LINE_FROM = 660
CLOCK_HEIGHT = 5
RISK_WIDTH = 156


def notice(rect: Rect, view: TowerView) -> list[Widget]:
    if view.phase is Phase.BUILD:
        return [sealed(rect.place(rect.w, SEALED_HEIGHT, down=1), view.promise)]
    if view.phase is Phase.HOLD:
        return [_risk(rect, view.hazard, view.collapse_factor), hold_countdown(view).bar(rect, THEME, align=RIGHT)]
    if countdown := ready_countdown(view, "Starts" if view.phase is Phase.STAKE else "New tower"):
        return [_tab(rect, ""), countdown.bar(rect, THEME, size=18)]
    if view.phase is Phase.STAKE:
        return [_tab(rect, "Choose tickets, then Ready")]
    if view.phase.running and any(climber.skipping for climber in view.climbers):
        live = [one for one in view.climbers if one.tumble is TumbleState.LIVE and not one.skipping]
        watching = [one for one in live if not view.seat(one.seat).gone]
        return [_tab(rect, f"Waiting for {names(climber.seat for climber in watching)}")] if watching else []
    return []


@lru_cache(maxsize=4)
def _tab(rect: Rect, text: str) -> Group:
    return Group((Panel(rect, THEME.panel, HAIRLINE), Label(rect.inset(4, 0), text, 18, ICE, bold=True)))


@lru_cache(maxsize=1)
def sealed(rect: Rect, promise: Promise) -> Group:
    """Shows the commitment while the tower is built, on two lines if the panel is narrow."""
    wide = rect.w >= ONE_LINE_FROM
    name, digits = rect.inset(PAD, 20 if wide else 6).rows(30 if wide else 24, None)
    title = Label(name, f"Tower {promise.nonce} is sealed before you bet", 20 if wide else 16, ICE, bold=True)
    commitment = Label(digits, promise.commitment if wide else in_two_lines(promise.commitment), 16, CYAN)
    return Group((Panel(rect), title, commitment))


@lru_cache(maxsize=1)
def _risk(rect: Rect, hazard: int, collapse_factor: float) -> Group:
    text, line = risk_text(hazard), rect._replace(h=rect.h - CLOCK_HEIGHT).inset(PAD, 0)._replace(w=RISK_WIDTH)
    name, number = line.columns(48, None)
    shapes = Label(name, "Risk", 16, DIM, LEFT), Label(number, text, 28, risk_ink(collapse_factor), LEFT, bold=True)
    return Group((_tab(rect, ""), *shapes, Readout("Next pull risk", text)), spoken="")


def hold_countdown(view: TowerView) -> Countdown:
    event, whole_ms = ("Cashes out", v.HOLD_MS) if view.choosing else ("Pulls", v.PLAN_HOLD_MS)
    return Countdown(event, whole_ms - view.elapsed_ms, whole_ms, v.CLOCK_WARNING_MS)
