"""Controls and readouts, from the view."""

from cabinet.ui.widgets import Surroundings, Widget
from games.duel.hud import betting, results, status
from games.duel.hud.areas import areas_of
from games.duel.view import DuelView, Phase


def hud(view: DuelView, surroundings: Surroundings) -> list[Widget]:
    areas = areas_of(surroundings.layout)
    return [*status.widgets(view, areas), *_console(view, surroundings)]


def _console(view: DuelView, surroundings: Surroundings) -> list[Widget]:
    areas = areas_of(surroundings.layout)
    if view.phase is Phase.LOBBY:
        return results.lobby(view, areas, surroundings.anchors)
    if view.phase is Phase.BET:
        return betting.offer(view, areas)
    if view.result is None:
        return betting.riding(view, areas)
    if view.ending_shown:
        return results.ending(view, areas, surroundings.anchors)
    return results.review(view, view.result, areas, surroundings.anchors)
