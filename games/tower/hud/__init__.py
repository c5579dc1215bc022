"""Collapse Factor's controls and readouts, as a pure function of the view."""

from collections.abc import Sequence

from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.motion import progress
from cabinet.ui.widgets import Readout, Surroundings, Widget
from games.tower.hud.areas import Areas, SharedAreas, areas_of, shared_areas_of
from games.tower.hud.chart import chart, shared_chart
from games.tower.hud.console import console
from games.tower.hud.frame import frame, wallet
from games.tower.hud.gauge import gauge
from games.tower.hud.marks import key
from games.tower.hud.notice import notice
from games.tower.hud.record import record
from games.tower.hud.stations import stations
from games.tower.hud.tickets import tickets
from games.tower.hud.winnings import winnings
from games.tower.style import AMBER, ICE
from games.tower.view import Phase, TowerView

TUMBLE_WIN_FROM = 0.5
"""A winning tumble ticket's payout appears once this share of the fall has passed."""


def hud(view: TowerView, surroundings: Surroundings) -> Sequence[Widget]:
    areas = _areas(view, surroundings.layout)
    tower = f"fell at pull {view.pulls}" if view.fallen else f"standing, pulls made: {view.pulls}"
    widgets: list[Widget] = [frame(areas, view.promise, surroundings.layout.shape), gauge(areas.gauge, view)]
    widgets += _shared(view, areas) if isinstance(areas, SharedAreas) else _solo(view, areas)
    widgets.append(Readout("Tower", tower))
    if view.phase is Phase.RECORD and view.receipt:
        widgets.append(record(areas.free, view.receipt))
    elif view.phase is Phase.CASH_OUT:
        cashed = [(one.seat, one.climb_paid) for one in view.climbers if one.cashed_rung == view.pulls]
        widgets.append(winnings(areas.free, cashed, ICE, view.progress, named=view.shared))
    elif view.phase is Phase.TUMBLE and any(climber.tumble_won for climber in view.climbers):
        won = [(climber.seat, climber.tumble_paid) for climber in view.climbers if climber.tumble_won]
        share = progress(view.progress, TUMBLE_WIN_FROM, 1)
        widgets.append(winnings(areas.free, won, AMBER, share, named=view.shared))
    return widgets


def free_area(view: TowerView, layout: Layout) -> Rect:
    """The area is the same in every phase, so that the background is baked only once."""
    return _areas(view, layout).free


def _areas(view: TowerView, layout: Layout) -> Areas | SharedAreas:
    return shared_areas_of(layout, len(view.seats)) if view.shared else areas_of(layout)


def _solo(view: TowerView, areas: Areas) -> list[Widget]:
    panels = wallet(areas.wallet, view.player.wallet), tickets(areas.tickets, view), chart(areas.chart, view)
    return [*panels, *console(areas.console, view)]


def _shared(view: TowerView, areas: SharedAreas) -> list[Widget]:
    legend = [key(areas.key)] if areas.key else []
    return [*legend, shared_chart(areas.chart, view), *notice(areas.notice, view), *stations(areas.stations, view)]
