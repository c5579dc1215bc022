"""Every game that the cabinet finds passes the suite that other people's games run."""

import pytest

from cabinet.contract.game import find_games, load_games
from cabinet.testing import checks

GAMES = find_games().values()


def test_no_game_is_left_out():
    games, problems = load_games(presentable=True)
    assert problems == []
    assert games.keys() >= {"duel", "moles", "tower"}


def quick_or_slow(check):
    reads_every_screen = "legible" in str(check) or "text_is_marked" in str(check)
    return pytest.param(check, marks=[pytest.mark.slow] * reads_every_screen, id=str(check))


@pytest.mark.parametrize(
    "check", [quick_or_slow(check) for game in GAMES for check in checks(game, worlds=False, languages=["de"])]
)
def test_the_cabinets_checks(check):
    check()


@pytest.mark.thorough
@pytest.mark.parametrize(
    "check", [check for game in GAMES for check in checks(game) if "legible" in str(check)], ids=str
)
def test_labels_that_follow_the_world_are_legible(check):
    check()
