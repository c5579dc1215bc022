"""The return and the spread that the operator is promised are those that the games really have."""

import pytest

from cabinet.contract.rules import ABANDON, Action
from cabinet.house.period import totals_of
from cabinet.house.seal import Seal
from games.moles import rules as moles
from games.tower import rules as tower
from tests.cabinet.house.helpers import RULES, back, climb

PLAYS = 1500


def perfect_round(seal):
    hits = moles.perfect_hits(moles.draw_outcome(seal, moles.Speed.BRISK))
    return [*moles.opening(moles.Speed.BRISK, {1: 2500}), *(Action(1, moles.HIT, number) for number in hits)]


def climb_to_five(seal):
    rides = min(5, tower.draw_outcome(seal).falls_at) - 1
    return [climb(), *[tower.PULL, Action(1, tower.RIDE)] * rides]


@pytest.mark.parametrize(
    ("game", "log_for", "promised"),
    [
        ("duel", lambda _: [back()], 0.97),
        ("moles", perfect_round, 0.926),
        ("tower", climb_to_five, 0.968),
        ("tower", lambda _: [Action(1, tower.TUMBLE, "4-6", 2500)], 0.967),
    ],
)
def test_payouts_scatter_round_their_promise_by_the_stated_spread(game, log_for, promised):
    seals = (Seal(game=game, secret="fixed", nonce=nonce) for nonce in range(PLAYS))
    plays = [totals_of(RULES[game].replay(seal, [*log_for(seal), ABANDON]), RULES[game]) for seal in seals]
    variance = sum(play.variance for play in plays)
    assert sum(play.expected for play in plays) / (2500 * PLAYS) == pytest.approx(promised, abs=0.002)
    assert abs(sum(play.paid - play.expected for play in plays)) < 3 * variance**0.5
    assert sum((play.paid - play.expected) ** 2 for play in plays) == pytest.approx(variance, rel=0.12)
