"""A round that pays well, played in the real cabinet."""

import numpy as np
import pytest

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.wins import WinSize
from cabinet.gfx.sprites import Sprite
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import Player
from games.moles.rules import POINTS, Kind
from games.moles.view import CLOCK_RUNS, Phase, hole_anchor
from games.moles.world.creatures.placement import figures
from games.moles.world.terrain import HOLE_PLACES
from tests.cabinet.access.occasions import access
from tests.support.sparks import newborn_sparks

pytestmark = pytest.mark.slow

RICH_BOARD = f"{35:064x}"
"""A perfect steady round on this secret's board pays more than twice its stake."""
FRAME_MS = 100


def play_perfectly(winner=1, *, pause=False, **options):
    """Any other seat stakes too, and never swings."""
    secrets = iter([RICH_BOARD, "00" * 32, "11" * 32])
    player = Player("moles", secrets=secrets.__next__, **options)
    player.wait(500, FRAME_MS)
    player.send(*(Intent(Verb.PRESS, seat.number) for seat in player.view.seats))
    player.wait_until(lambda view: view.phase in CLOCK_RUNS, frame_ms=FRAME_MS)
    if pause:
        player.press(Verb.BACK)
        player.press(Verb.BACK)
    while player.view.phase is not Phase.PUBLISHED:
        target = player.view.mound_of(winner).target
        swings = [Intent(Verb.HOLE, winner, hole=target.hole)] if target and target.kind in POINTS else []
        player.send(*swings, ms=FRAME_MS)
    return player


def confetti_of_the_win(player):
    """How far across the screen each piece starts."""
    player.wait_until(lambda view: view.win_shows, frame_ms=FRAME_MS)
    assert [show.size for show in player.view.win_shows] == [WinSize.GOOD]
    scene = player.world.scene()
    sparks = newborn_sparks(scene)
    return [scene.camera.project(at.tolist())[0] for at in sparks[sparks["style"][:, 0] == Sprite.FLAKE]["origin"]]


def test_confetti_flies_from_both_sides_while_a_golden_mole_and_two_others_cheer():
    player = play_perfectly(worlds=True)
    across, middle = confetti_of_the_win(player), player.world.anchors()[hole_anchor(0, 4)][0]
    assert sum(x < middle for x in across) == sum(x > middle for x in across) > 0
    arms = set()
    for _ in range(5):
        player.send(ms=FRAME_MS)
        creatures = figures(player.view, 0, HOLE_PLACES)
        arms.add(creatures[0].pose.arms)
    assert ([creature.kind for creature in creatures], len(arms)) == ([Kind.MOLE, Kind.GOLDEN, Kind.MOLE], 5)


@pytest.mark.parametrize("winner", [1, 2])
def test_of_two_players_only_the_winners_mound_gets_confetti(winner):
    player = play_perfectly(winner, worlds=True, seats=2)
    on_the_right = np.mean(confetti_of_the_win(player)) > player.display.layout.width / 2
    assert on_the_right == (winner == 2)


def test_reduced_motion_has_no_confetti():
    assert confetti_of_the_win(play_perfectly(worlds=True, preferences=access(reduced_motion=True))) == []


def test_a_paused_round_is_paid_and_says_that_it_sets_no_high_score():
    player = play_perfectly(pause=True)
    player.wait(4000, FRAME_MS)
    assert "Sets no high score" in player.text
    assert (player.view.receipt.bets[0]["paid"] > 2 * 2500, player.house.best_scores("moles")) == (True, {})
    assert legibility_faults(player.cabinet) == []
