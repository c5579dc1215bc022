"""What earns each game's stamp and stars."""

import pytest

from games.duel import rules as duel
from games.duel.goals import GOALS as DUEL
from games.moles import rules as moles
from games.moles.goals import GOALS as MOLES
from games.tower import rules as tower
from games.tower.goals import GOALS as TOWER


def marks(goals, outcome, bets):
    return "".join("*" if goal.met(outcome, bets) else "-" for goal in goals.all)


@pytest.mark.parametrize("stake", [1000, 25_000])
@pytest.mark.parametrize(
    ("faces", "earned"),
    [({}, "*---"), ({1: "sun"}, "**-*"), ({2: "moon"}, "****"), ({1: "moon"}, "*---"), ({2: "moon", 3: "sun"}, "***-")],
)
def test_a_duel_rewards_the_better_price_whether_or_not_it_wins(faces, earned, stake):
    sweeps = [duel.TossedRound("SSSSS", *prices) for prices in ((195, 193), (189, 199), (191, 197))]
    bets = [duel.DuelBet(seat=1, stake=stake, paid=0, round=n, face=duel.Face(face)) for n, face in faces.items()]
    assert marks(DUEL, duel.Outcome(sweeps), bets) == earned


def test_a_duel_with_no_knockout_earns_no_stamp():
    assert marks(DUEL, duel.Outcome([duel.TossedRound("SSMSM", 195, 193)]), []) == "----"


@pytest.mark.parametrize("speed", moles.Speed)
@pytest.mark.parametrize(
    ("hits", "earned"), [((), "*---"), ((0,), "*-*-"), ((0, 1), "***-"), ((0, 1, 2), "****"), ((0, 1, 2, 4), "**-*")]
)
def test_moles_reward_the_hand_and_eye_at_any_speed(hits, earned, speed):
    board = tuple(moles.Creature(hole, moles.Kind(kind)) for hole, kind in enumerate(["mole"] * 4 + ["bomb"]))
    assert (
        marks(MOLES, moles.Outcome(speed, 900, board), [moles.MoleBet(seat=1, stake=1000, paid=0, hits=hits)]) == earned
    )


def climb(to, falls_at):
    return marks(TOWER, tower.Outcome([], falls_at), [tower.ClimbBet(seat=1, stake=1000, paid=0, to=to)])


@pytest.mark.parametrize(
    ("to", "falls_at", "earned"), [(4, 7, "****"), (4, 6, "***-"), (5, 9, "**-*"), (2, 2, "*-*-"), (6, 6, "*---")]
)
def test_a_tower_rewards_stopping(to, falls_at, earned):
    assert climb(to, falls_at) == earned


def test_one_more_pull_never_earns_a_star_that_cashing_out_would_not():
    for falls_at in range(2, 20):
        for to in range(1, falls_at):
            assert ("-", "*") not in zip(climb(to, falls_at), climb(to + 1, falls_at), strict=True)
