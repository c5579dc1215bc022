"""Whack-A-Mole's controls and readouts, from the view."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cabinet.contract.intents import InputMode, Point, Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.input.keys import NUMBER_PAD_KEYS, Keys
from cabinet.language import tr
from cabinet.ui.parts import seal, system_buttons, wallet
from cabinet.ui.results import another_game
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import SMALLEST_TEXT, Group, Label, Surroundings, Widget
from games.moles.hud.areas import NOTE_HEIGHT, Areas, SharedAreas, areas_of, shared_areas_of
from games.moles.hud.banners import banner, floating_scores, streak_call
from games.moles.hud.choosing import choosing, legend, speeds
from games.moles.hud.comparison import comparison
from games.moles.hud.notices import headline, mound_notices
from games.moles.hud.panels import tag
from games.moles.hud.results import results
from games.moles.hud.scoreboard import clock, readouts, scoreboard
from games.moles.hud.stations import stations
from games.moles.hud.theme import THEME
from games.moles.view import MoleView, Phase


def hud(view: MoleView, surroundings: Surroundings) -> Sequence[Widget]:
    areas, anchors = areas_for(view, surroundings.layout), surroundings.anchors
    body = _shared(view, areas, anchors) if isinstance(areas, SharedAreas) else _solo(view, areas, anchors)
    in_round = view.mode is InputMode.HOLES
    if in_round:
        corner = _hold_to_pause(areas.system, surroundings.keys)
    else:
        corner = [*tag(areas.seal, THEME.edge), seal(areas.seal, view, THEME)]
    return [*body, *floating_scores(view, anchors), *corner, system_buttons(areas.system, THEME, only_pause=in_round)]


def free_area(view: MoleView, layout: Layout) -> Rect:
    return areas_for(view, layout).free


def _hold_to_pause(system: Rect, keys: Keys) -> list[Widget]:
    """The number pad's 0 lies next to the holes, so it pauses a round only when it is held."""
    if keys.hint(Verb.BACK) != NUMBER_PAD_KEYS.hint(Verb.BACK):
        return []
    text = tr("Hold to pause")
    width = text_width(THEME.font, text, SMALLEST_TEXT) + 24
    rect = Rect(system.right - width, system.bottom + 6, width, NOTE_HEIGHT)
    return [*tag(rect, THEME.edge), Label(rect, text, SMALLEST_TEXT)]


def areas_for(view: MoleView, layout: Layout) -> Areas | SharedAreas:
    return shared_areas_of(layout, len(view.seats)) if view.shared else areas_of(layout)


def _solo(view: MoleView, areas: Areas, anchors: Mapping[str, Point]) -> list[Widget]:
    if view.phase is Phase.CHOOSE:
        body = choosing(view, areas, anchors)
    elif view.report:
        body = results(view, view.report, areas)
    else:
        body = [*scoreboard(view, areas), *banner(view, areas.headline), *streak_call(view, areas.headline)]
    return [_wallet(areas.wallet, view.player.wallet), *body]


def _shared(view: MoleView, areas: SharedAreas, anchors: Mapping[str, Point]) -> list[Widget]:
    if view.phase is Phase.CHOOSE:
        body = [*legend(view, anchors), speeds(areas, view.speed, view.player.number)]
    elif view.phase is Phase.PUBLISHED:
        body = [*mound_notices(view, anchors), comparison(areas, view.mounds), another_game(areas.another_game)]
    else:
        timing = [] if view.phase is Phase.PRICE else [*readouts(view), clock(view, areas.clock)]
        body = [*mound_notices(view, anchors), *timing, *banner(view, areas.sky)]
    return [*headline(view, areas), *body, *stations(view, areas)]


@lru_cache(maxsize=8)
def _wallet(rect: Rect, amount: int) -> Group:
    return Group((*tag(rect), wallet(rect.inset(10, 8), amount, THEME, size=32)))
