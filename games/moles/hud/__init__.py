"""Whack-A-Mole's controls and readouts, from the view."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.contract.intents import InputMode
from cabinet.gfx.layout import Layout, Rect
from cabinet.ui.parts import system_buttons, wallet
from cabinet.ui.widgets import Group, Surroundings, Widget
from games.moles.hud.areas import areas_of
from games.moles.hud.banners import banner, floating_scores
from games.moles.hud.choosing import choosing
from games.moles.hud.results import results
from games.moles.hud.scoreboard import scoreboard
from games.moles.hud.shared import shared_hud
from games.moles.hud.shared_areas import shared_areas_of
from games.moles.hud.theme import THEME, seal, tag
from games.moles.view import MoleView, Phase


def hud(view: MoleView, surroundings: Surroundings) -> Sequence[Widget]:
    if view.shared:
        return shared_hud(view, surroundings)
    areas, anchors = areas_of(surroundings.layout), surroundings.anchors
    if view.phase is Phase.CHOOSE:
        body = choosing(view, areas, anchors)
    elif view.report:
        body = results(view, view.report, areas)
    else:
        body = [*scoreboard(view, areas), *banner(view, areas.headline), *floating_scores(view, anchors)]
    buttons = system_buttons(areas.system, THEME, only_pause=view.mode is InputMode.HOLES)
    return [_wallet(areas.wallet, view.player.wallet), *body, *seal(view, areas.seal), buttons]


def free_area(view: MoleView, layout: Layout) -> Rect:
    return shared_areas_of(layout, len(view.seats)).mounds if view.shared else areas_of(layout).mound


@lru_cache(maxsize=8)
def _wallet(rect: Rect, amount: int) -> Group:
    return Group((*tag(rect), wallet(rect.inset(10, 8), amount, THEME, size=32)))
