"""Coin Duel's controls and readouts, built from the view."""

from cabinet.ui.widgets import Surroundings, Widget
from games.duel.hud import betting, plates, results, stations, status, titles
from games.duel.hud.areas import Areas, areas_of
from games.duel.view import DuelView, Phase


def hud(view: DuelView, surroundings: Surroundings) -> list[Widget]:
    areas = areas_of(surroundings.layout, len(view.seats))
    console = [*plates.widgets(view, areas), *stations.widgets(view, areas)] if view.shared else _console(view, areas)
    return [*status.widgets(view, areas), *titles.widgets(view, areas, surroundings.anchors), *console]


def _console(view: DuelView, areas: Areas) -> list[Widget]:
    if view.phase is Phase.LOBBY:
        return results.lobby(areas)
    if view.phase is Phase.BET:
        return betting.offer(view, areas)
    if view.result is None:
        return betting.riding(view, areas)
    if view.ending_shown:
        return results.ending(view, view.result.winner, areas)
    return results.review(view, view.result, areas)
