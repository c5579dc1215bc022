"""The notice for the whole table: the risk and the clock, what the table waits for, or the buttons after a result."""

from functools import lru_cache

from cabinet.contract.seat import names
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui.countdown import Countdown, ready_countdown
from cabinet.ui.results import RECORD, another_game
from cabinet.ui.widgets import Button, Emphasis, Group, Label, Panel, Readout, Widget
from games.tower.hud.theme import PAD, THEME
from games.tower.odds import risk_text
from games.tower.style import ICE, risk_ink
from games.tower.view import CLOCK_WARNING_MS, HOLD_MS, PLAN_HOLD_MS, Phase, TowerView
from games.tower.view.climber import TumbleState

CLOCK_HEIGHT, BUTTON_HEIGHT = 30, 44


def notice(rect: Rect, view: TowerView) -> list[Widget]:
    if view.phase is Phase.HOLD:
        line, clock = rect.rows(None, CLOCK_HEIGHT)
        return [Panel(rect), _risk(line, view.hazard, view.collapse_factor), _hold_countdown(view).bar(clock, THEME)]
    if countdown := ready_countdown(view, tr("Starts") if view.phase is Phase.STAKE else tr("New tower")):
        tab = rect.place(rect.w, BUTTON_HEIGHT, down=1)
        return [Panel(tab), countdown.bar(tab, THEME, size=18)]
    if view.phase is Phase.RECORD:
        return [_record_or_leave(rect.place(rect.w, BUTTON_HEIGHT, down=1))]
    if not view.started:
        return [_words(rect, tr("Choose tickets, then Ready.") if view.shared else _pitch(view))]
    if view.phase.running and any(climber.skipping for climber in view.climbers):
        live = [one for one in view.climbers if one.tumble is TumbleState.LIVE and not one.skipping]
        watching = [one for one in live if not view.seat(one.seat).gone]
        awaited = names(climber.seat for climber in watching)
        return [_words(rect, tr("Waiting for {seats}", seats=awaited))] if watching else []
    return []


def _pitch(view: TowerView) -> str:
    if view.own.tickets.climb:
        return tr("Every pull pays more.\nCash out before it falls.")
    return tr("You win if you guess\nwhen it falls.") if view.own.tickets.band else tr("Choose a ticket.")


@lru_cache(maxsize=4)
def _words(rect: Rect, text: str) -> Group:
    return Group((Panel(rect), Label(rect.inset(PAD, 0), text, 18, ICE, bold=True, wrap=True)))


@lru_cache(maxsize=1)
def _record_or_leave(rect: Rect) -> Group:
    record, other = rect.columns(0.42 * rect.w, None, gap=PAD)
    opens_record = Button(RECORD, record, tr("Run record"), size=18, emphasis=Emphasis.QUIET)
    return Group((opens_record, another_game(other, 18)))


@lru_cache(maxsize=1)
def _risk(rect: Rect, hazard: int, collapse_factor: float) -> Group:
    text = tr("Next pull: {risk} risk", risk=risk_text(hazard))
    label = Label(rect.inset(PAD / 2, 0).moved(dy=2), text, 22, risk_ink(collapse_factor), bold=True)
    return Group((label, Readout(tr("Next pull risk"), risk_text(hazard))), spoken="")


def _hold_countdown(view: TowerView) -> Countdown:
    event, whole_ms = (tr("Cashes out"), HOLD_MS) if view.choosing else (tr("Pulls"), PLAN_HOLD_MS)
    return Countdown(event, whole_ms - view.elapsed_ms, whole_ms, CLOCK_WARNING_MS)
