"""Names the high-score charts and their scores. A ledger may hold scores from a game that is no longer installed."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from cabinet.contract.game import Game
from cabinet.contract.money import amount_text
from cabinet.house.scores import WALLET_CHART, Chart
from cabinet.language import tr

Games: TypeAlias = Mapping[str, Game[Any]]

NO_INITIALS = "–––"


def charts_of(games: Games, stored: Iterable[Chart] = ()) -> list[Chart]:
    """Return the wallet's chart, then the games' own, and then any others that are stored."""
    known = [(game.id, chart) for game in games.values() for chart in game.charts]
    return list(dict.fromkeys([WALLET_CHART, *known, *stored]))


def game_title(game: str, games: Games) -> str:
    return tr(games[game].title) if game in games else game


def chart_title(chart: Chart, games: Games) -> str:
    """For example, 'Coin Duel: in a row'."""
    if chart == WALLET_CHART:
        return tr("Richest wallet")
    return tr("{game}: {chart}", game=game_title(chart[0], games), chart=chart_unit(chart, games))


def chart_unit(chart: Chart, games: Games) -> str:
    """For example, 'in a row'."""
    return _form(chart, games).format("").strip()


def value_text(chart: Chart, value: int) -> str:
    return amount_text(value) if chart == WALLET_CHART else str(value)


def score_text(chart: Chart, value: int, games: Games) -> str:
    """For example, '4 in a row'."""
    if chart == WALLET_CHART:
        return tr("{amount} credits", amount=amount_text(value))
    return _form(chart, games).format(value)


def _form(chart: Chart, games: Games) -> str:
    game, name = chart
    if game in games and name in games[game].charts:
        return tr(games[game].charts[name])
    return "{} " + name.replace("{", "{{").replace("}", "}}")
