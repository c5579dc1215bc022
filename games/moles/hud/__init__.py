"""Whack-A-Mole's controls and readouts, from the view."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.contract.intents import InputMode
from cabinet.ui.layout import Rect
from cabinet.ui.parts import seal_text, system_buttons, wallet
from cabinet.ui.widgets import Group, Label, Panel, Surroundings, Widget
from games.moles.hud.banners import banner, floating_scores
from games.moles.hud.choosing import choosing
from games.moles.hud.places import places_for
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
    # In the Golden Rush its sign stands where the seal was.
    return [
        _wallet(places.wallet, view.player.wallet),
        *body,
        *([] if view.golden else [_seal(places.seal, seal)]),
        buttons,
    ]


@lru_cache(maxsize=8)
def _wallet(rect: Rect, amount: int) -> Group:
    return Group((*tag(rect), wallet(rect.inset(10, 8), amount, THEME, size=32)))


@lru_cache(maxsize=8)
def _seal(rect: Rect, words: str) -> Group:
    return Group((Panel(rect, THEME.panel, THEME.edge, edge_width=1), Label(rect.inset(8, 0), words, 16, THEME.dim)))
