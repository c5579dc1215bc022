"""Collapse Factor's controls and readouts, as a pure function of the view."""

from collections.abc import Sequence

from cabinet.gfx.layout import Layout, Rect
from cabinet.language import marked, tr
from cabinet.ui.widgets import Readout, Surroundings, Widget
from games.tower.hud.areas import Areas, areas_of
from games.tower.hud.frame import frame
from games.tower.hud.gauge import gauge
from games.tower.hud.headline import headline
from games.tower.hud.ladder import ladder
from games.tower.hud.notice import notice
from games.tower.hud.stations import stations
from games.tower.view import TowerView


def hud(view: TowerView, surroundings: Surroundings) -> Sequence[Widget]:
    areas = areas_for(view, surroundings.layout)
    tower = marked("fell at pull {pull}") if view.fallen else marked("standing, pulls made: {pull}")
    return [
        *frame(areas, view, surroundings.layout),
        gauge(areas.gauge, view),
        ladder(areas.ladder, view),
        *headline(areas.coaching, view),
        *notice(areas.notice, view),
        *stations(areas.stations, view),
        Readout(tr("Tower"), tr(tower, pull=view.pulls)),
    ]


def free_area(view: TowerView, layout: Layout) -> Rect:
    areas = areas_for(view, layout)
    return areas.rubble if view.fallen else areas.tower


def areas_for(view: TowerView, layout: Layout) -> Areas:
    return areas_of(layout, len(view.seats), staking=not view.started)
