"""The one line that is for all the seats: the seal, the risk, and what the table is waiting for."""

import math
from functools import lru_cache

from cabinet.contract.seat import names
from cabinet.contract.table import READY_WAIT_MS
from cabinet.gfx.layout import Rect
from cabinet.ui import parts
from cabinet.ui.widgets import CENTRE, LEFT, RIGHT, Group, Label, Panel, Readout, Widget
from games.tower import view as v
from games.tower.hud.theme import DIM, HAIRLINE, PAD, THEME
from games.tower.odds import risk_text
from games.tower.style import AMBER, CYAN, ICE, risk_ink
from games.tower.view import Phase, TowerView
from games.tower.view.climber import TumbleState

SEALED_HEIGHT = 80
CLOCK_HEIGHT = 5
RISK_WIDTH = 156


def notice(rect: Rect, view: TowerView) -> list[Widget]:
    if view.phase is Phase.BUILD:
        return [_sealed(rect, view.promise.nonce, view.promise.commitment)]
    if view.phase is Phase.HOLD:
        left_ms = (v.HOLD_MS if view.choosing else v.PLAN_HOLD_MS) - view.elapsed_ms
        action, whole_ms = ("Cashes out", v.HOLD_MS) if view.choosing else ("Pulls", v.PLAN_HOLD_MS)
        return [_risk(rect, view.hazard, view.collapse_factor), *_clock(rect, action, left_ms, whole_ms, RIGHT)]
    if view.ready_left_ms is not None:
        action = "Starts" if view.phase is Phase.STAKE else "New tower"
        return [_tab(rect, ""), *_clock(rect, action, view.ready_left_ms, READY_WAIT_MS, CENTRE)]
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
def _sealed(tab: Rect, nonce: int, commitment: str) -> Group:
    rect, half = tab.place(tab.w, SEALED_HEIGHT, down=1), len(commitment) // 2
    name, digits = rect.inset(PAD, 6).rows(24, None)
    return Group(
        (
            Panel(rect, THEME.panel, HAIRLINE),
            Label(name, f"Tower {nonce} is sealed before you bet", 16, ICE, bold=True),
            Label(digits, f"{commitment[:half]}\n{commitment[half:]}", 16, CYAN),
        )
    )


@lru_cache(maxsize=1)
def _risk(rect: Rect, hazard: int, collapse_factor: float) -> Group:
    text, line = risk_text(hazard), rect._replace(h=rect.h - CLOCK_HEIGHT).inset(PAD, 0)._replace(w=RISK_WIDTH)
    name, number = line.columns(48, None)
    shapes = Label(name, "Risk", 16, DIM, LEFT), Label(number, text, 28, risk_ink(collapse_factor), LEFT, bold=True)
    return Group((_tab(rect, ""), *shapes, Readout("Next pull risk", text)), spoken="")


def _clock(rect: Rect, action: str, left_ms: float, whole_ms: float, align: float) -> list[Widget]:
    left_ms = max(0.0, left_ms)
    color = AMBER if left_ms < v.CLOCK_WARNING_MS else CYAN
    words, bar = rect.inset(1).rows(None, CLOCK_HEIGHT)
    size = 16 if align == RIGHT else 18
    label = Label(words.inset(PAD, 0), f"{action} in {left_ms / 1000:.1f} s", size, color, align, bold=True)
    meter = parts.meter(bar, left_ms / whole_ms, color, action, f"in {math.ceil(left_ms / 1000)} seconds")
    return [Group((label, meter), spoken="")]
