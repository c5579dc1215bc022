"""Whack-A-Mole's controls and readouts, from the view."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.contract.intents import InputMode
from cabinet.ui.parts import seal_text, system_buttons, wallet
from cabinet.ui.widgets import Group, Label, Surroundings, Widget
from games.moles.hud.banners import banner, floating_scores
from games.moles.hud.choosing import choosing
from games.moles.hud.places import Places, places_for
from games.moles.hud.results import results
from games.moles.hud.scoreboard import scoreboard
from games.moles.hud.style import THEME, tag
from games.moles.view import MoleView, Phase


def hud(view: MoleView, surroundings: Surroundings) -> Sequence[Widget]:
    places, playing = places_for(surroundings.layout), view.mode is InputMode.HOLES
    seal = "Practice: nothing staked" if view.practice else seal_text(view.promise)
    if view.phase is Phase.CHOOSE:
        body = choosing(view, places, surroundings.anchors)
    elif view.report:
        body = results(view, view.report, places)
    else:
        body = [*scoreboard(view, places), *banner(view, places), *floating_scores(view, surroundings.anchors)]
    buttons = system_buttons(places.system, THEME, only_pause=playing)
    return [_corner(places, view.player.wallet, seal), *body, buttons]


@lru_cache(maxsize=8)
def _corner(places: Places, amount: int, seal: str) -> Group:
    money, line = places.wallet.inset(12, 10).rows(None, 18, gap=2)
    return Group((*tag(places.wallet), wallet(money, amount, THEME, size=34), Label(line, seal, 16, THEME.dim)))
