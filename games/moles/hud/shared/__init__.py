"""The HUD for several seats: a station for each, and between or above them what they share."""

from collections.abc import Sequence

from cabinet.contract.intents import InputMode
from cabinet.ui.parts import system_buttons
from cabinet.ui.widgets import Surroundings, Widget
from games.moles.hud.banners import banner, floating_scores
from games.moles.hud.choosing import legend
from games.moles.hud.comparison import comparison
from games.moles.hud.notices import headline, mound_notices
from games.moles.hud.scoreboard import clock, readouts
from games.moles.hud.shared_areas import SharedAreas, shared_areas_of
from games.moles.hud.speeds import speeds
from games.moles.hud.stations import stations
from games.moles.hud.theme import THEME, seal
from games.moles.view import MoleView, Phase

SCORE_SCALE = 0.7
"""Two mounds are drawn about this much smaller than one."""


def shared_hud(view: MoleView, surroundings: Surroundings) -> Sequence[Widget]:
    areas, anchors = shared_areas_of(surroundings.layout, len(view.seats)), surroundings.anchors
    return [
        *headline(view, areas),
        *(legend if view.phase is Phase.CHOOSE else mound_notices)(view, anchors),
        *_in_common(view, areas),
        *stations(view, areas),
        *floating_scores(view, anchors, SCORE_SCALE),
        *seal(view, areas.seal),
        system_buttons(areas.system, THEME, only_pause=view.mode is InputMode.HOLES),
    ]


def _in_common(view: MoleView, areas: SharedAreas) -> list[Widget]:
    if view.phase is Phase.CHOOSE:
        return [speeds(areas, view.speed, view.player.number)]
    if view.phase is Phase.PUBLISHED:
        return [comparison(areas, view.mounds)]
    if view.phase is Phase.PRICE:
        return banner(view, areas.sky)
    return [*readouts(view), clock(view, areas.clock, None), *banner(view, areas.sky)]
