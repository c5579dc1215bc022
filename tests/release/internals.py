"""The only private modules that these tests use. No command opens a ledger without a display."""

from contextlib import closing, contextmanager

from cabinet.contract.game import find_games
from cabinet.house.opening import open_house
from cabinet.testing.player import Player


@contextmanager
def cabinet_on(folder, game):
    """A player at the cabinet, which has been started on that data folder."""
    with closing(open_house(folder, {name: each.rules for name, each in find_games().items()})) as house:
        yield Player(game, house=house)


def coins(player):
    return player.house.coins


def high_scores(player):
    """The initials and values on each chart, best first. The cabinet's own chart has no game."""
    tables = player.house.records.tables().result().all_time
    return {chart: [(entry.initials, entry.value) for entry in entries] for chart, entries in tables.items()}
