"""Collapse Factor's controls and readouts, as a pure function of the view."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text
from cabinet.gfx.motion import ease_out, overshoot, progress
from cabinet.ui.layout import Layout, Rect
from cabinet.ui.theme import faded
from cabinet.ui.widgets import Group, Label, Readout, Surroundings, Widget
from games.tower.hud.chart import chart
from games.tower.hud.desk import desk
from games.tower.hud.frame import frame
from games.tower.hud.gauge import gauge
from games.tower.hud.plan import plan_for
from games.tower.hud.record import record
from games.tower.hud.tickets import tickets
from games.tower.style import AMBER, ICE, NAVY
from games.tower.view import Phase, TowerView

WINNINGS_SIZE, WINNINGS_RISE = 88, 70
TUMBLE_WIN_FROM = 0.5
"""The share of the fall after which a winning tumble ticket is hailed."""


def hud(view: TowerView, surroundings: Surroundings) -> Sequence[Widget]:
    plan = plan_for(surroundings.layout)
    widgets = [
        frame(plan, view.promise, view.player.wallet),
        gauge(plan.gauge, view),
        tickets(plan.tickets, view),
        chart(plan.chart, view),
        *desk(plan.desk, view),
        Readout("Tower", f"fell at pull {view.pulls}" if view.fallen else f"standing, pulls made: {view.pulls}"),
    ]
    if view.phase is Phase.CASH_OUT:
        widgets.append(_winnings(plan.free, view.climb_paid, ICE, view.progress))
    elif view.phase is Phase.TUMBLE and view.tumble_paid and view.paid > view.slip.total:
        widgets.append(_winnings(plan.free, view.tumble_paid, AMBER, progress(view.progress, TUMBLE_WIN_FROM, 1)))
    elif view.phase is Phase.RECORD and view.receipt:
        widgets.append(record(plan.free, view.receipt))
    return widgets


def free_area(view: TowerView, layout: Layout) -> Rect:
    """The same in every phase, so that the sheet is baked once."""
    return plan_for(layout).free


def _winnings(free: Rect, amount: int, color: str, share: float) -> Group:
    rect = free.place(free.w, WINNINGS_SIZE, down=0.42).moved(dy=-WINNINGS_RISE * ease_out(share))
    label = Label(rect, f"+{amount_text(amount)}", WINNINGS_SIZE, color, bold=True, halo=faded(NAVY, 0.9), outline=NAVY)
    opacity = min(progress(share, 0, 0.06), 1 - progress(share, 0.8, 1))
    return Group((label,), opacity=opacity, zoom=0.5 + 0.5 * overshoot(share * 4), pivot=rect.centre)
