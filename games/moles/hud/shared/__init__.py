"""The HUD for several seats: a stall for each, and between or above them what they share."""

from collections.abc import Sequence

from cabinet.contract.intents import InputMode
from cabinet.ui.parts import system_buttons
from cabinet.ui.widgets import Surroundings, Widget
from games.moles.hud.banners import banner, floating_scores
from games.moles.hud.choosing import legend
from games.moles.hud.scoreboard import clock, readouts
from games.moles.hud.shared.comparison import comparison
from games.moles.hud.shared.notices import headline, mound_notices
from games.moles.hud.shared.places import SharedPlaces, shared_places
from games.moles.hud.shared.speeds import speeds
from games.moles.hud.shared.stalls import stalls
from games.moles.hud.style import THEME, seal
from games.moles.view import MoleView, Phase

SCORE_SCALE = 0.7
"""Two mounds are drawn about this much smaller than one."""


def shared_hud(view: MoleView, surroundings: Surroundings) -> Sequence[Widget]:
    places, anchors = shared_places(surroundings.layout, len(view.seats)), surroundings.anchors
    return [
        *headline(view, places),
        *(legend if view.phase is Phase.CHOOSE else mound_notices)(view, anchors),
        *_in_common(view, places),
        *stalls(view, places),
        *floating_scores(view, anchors, SCORE_SCALE),
        *seal(view, places.seal),
        system_buttons(places.system, THEME, only_pause=view.mode is InputMode.HOLES),
    ]


def _in_common(view: MoleView, places: SharedPlaces) -> list[Widget]:
    if view.phase is Phase.CHOOSE:
        return [speeds(places, view.speed, view.player.number)]
    if view.phase is Phase.PUBLISHED:
        return [comparison(places, view.mounds)]
    if view.phase is Phase.PRICE:
        return banner(view, places.sky)
    return [*readouts(view), clock(view, places.clock, None), *banner(view, places.sky)]
