"""The rules against known receipts, and what they refuse."""

import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.contract.rules import ABANDON, NOBODY, Action, Refused, Score
from cabinet.house.seal import Seal
from games.moles.rules import (
    FINISH,
    HIT,
    PACES,
    STAKE,
    START,
    UNRANK,
    Earnings,
    Kind,
    MoleBet,
    Outcome,
    Speed,
    actions_of,
    draw_outcome,
    earnings_after,
    opening,
    perfect_hits,
    replay,
)
from tests.games.moles.player import secret_for

VECTORS = Path(__file__).parents[2] / "vectors"
OPENING = opening(Speed.STEADY, {1: 2500})


def receipts(name):
    return [receipt for receipt in json.loads((VECTORS / name).read_text("utf-8")) if receipt["game"] == "moles"]


def replayed(receipt):
    seal = Seal(**{part: receipt[part] for part in ("game", "secret", "nonce", "block", "word")})
    claim = actions_of(msgspec.convert(receipt["outcome"], Outcome), msgspec.convert(receipt["bets"], list[MoleBet]))
    return replay(seal, [*claim, ABANDON])


def seal_of(kinds):
    return Seal(game="moles", secret=f"{secret_for(kinds):064x}", nonce=1)


def hits(*numbers, seat=1):
    return [Action(seat, HIT, number) for number in numbers]


class Always:
    def __init__(self, roll):
        self.roll = roll

    def pick(self, draw, choices):
        return self.roll if choices == 100 else 0


@pytest.mark.parametrize("receipt", receipts("receipts.json"), ids=lambda receipt: str(receipt["nonce"]))
def test_a_true_receipt_follows_from_its_seal(receipt):
    standing = replayed(receipt)
    assert json.loads(msgspec.json.encode(standing.outcome)) == receipt["outcome"]
    assert json.loads(msgspec.json.encode(standing.bets)) == receipt["bets"]


def test_the_false_receipt_is_refused_for_its_hit_after_a_skull():
    (receipt,) = receipts("false_receipts.json")
    with pytest.raises(Refused, match="skull ends the round"):
        replayed(receipt)


@pytest.mark.parametrize(
    ("speed", "creatures", "weight", "first", "last"),
    [
        (Speed.STEADY, 12, 16, (150, 1150), (14120, 820)),
        (Speed.BRISK, 14, 19, (300, 950), (14340, 640)),
        (Speed.FRANTIC, 18, 24, (150, 760), (14494, 480)),
    ],
)
def test_timetables(speed, creatures, weight, first, last):
    pace = PACES[speed]
    assert (len(pace.timetable), pace.weight, pace.timetable[0], pace.timetable[-1]) == (creatures, weight, first, last)


def test_each_kind_owns_its_stretch_of_rolls():
    kinds = {roll: draw_outcome(Always(roll), Speed.STEADY).board[0].kind for roll in (0, 71, 72, 79, 80, 95, 96, 99)}
    assert list(kinds.values()) == [kind for kind in Kind for _ in range(2)]


def test_moles_add_a_bomb_halves_rounding_down_and_a_skull_takes_all():
    earnings = Earnings().after(Kind.MOLE, 1, 491).after(Kind.GOLDEN, 2, 491)
    assert earnings == (11, 5401)
    assert earnings.after(Kind.BOMB, 2, 491) == (5, 2700)
    assert earnings.after(Kind.SKULL, 1, 491) == (0, 0)
    assert earnings.pays(2500) == 1350


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(1, 10**6), st.sampled_from(Speed), st.sets(st.integers(0, 11)))
def test_no_hole_is_used_twice_running_and_nothing_beats_perfect_play(nonce, speed, chosen):
    outcome = draw_outcome(Seal(game="moles", secret="ab" * 32, nonce=nonce), speed)
    assert PACES[speed].band[0] <= outcome.rtp <= PACES[speed].band[1]
    assert all(one.hole != other.hole for one, other in zip(outcome.board, outcome.board[1:], strict=False))
    assert earnings_after(outcome, sorted(chosen)).winnings <= earnings_after(outcome, perfect_hits(outcome)).winnings


@pytest.mark.parametrize(
    ("log", "rule"),
    [
        ([Action(1, STAKE)], "above 0"),
        ([Action(1, STAKE, stake=-5)], "above 0"),
        ([Action(NOBODY, STAKE, stake=5)], "numbered from 1"),
        ([OPENING[0], OPENING[0]], "already has a bet"),
        ([*OPENING, Action(2, STAKE, stake=5)], "Stakes close"),
        ([*OPENING, Action(1, HIT, 0, stake=5)], "only before the round starts"),
        ([*OPENING, Action(NOBODY, START, "brisk")], "speed cannot change"),
        ([Action(NOBODY, START, "warp")], "no speed 'warp'"),
        ([OPENING[0], *hits(0)], "not started"),
        ([*OPENING, *hits(12)], "no creature 12"),
        ([*OPENING, *hits(-1)], "no creature -1"),
        ([*OPENING, *hits("0")], "no creature '0'"),
        ([*OPENING, *hits(0, 0)], "once each"),
        ([*OPENING, *hits(1, 0)], "rising order"),
        ([*OPENING, *hits(2, 3)], "skull ends the round"),
        ([*OPENING, *hits(0, seat=2)], "Seat 2 has no bet"),
        ([*OPENING, FINISH, *hits(0)], "round is over"),
        ([*OPENING, Action(1, "pull")], "no action 'pull'"),
    ],
)
def test_what_is_refused(log, rule):
    with pytest.raises(Refused, match=rule):
        replay(seal_of("mms"), log)


def test_nothing_is_paid_or_revealed_until_the_end_and_walking_away_pays_the_same():
    seal, log = seal_of("mms"), [*OPENING, *hits(0, 1)]
    assert not replay(seal, log).over
    assert not replay(seal, log).bets
    assert replay(seal, [*log, ABANDON]).bets == replay(seal, [*log, FINISH]).bets
    assert replay(seal, [*log, FINISH, ABANDON]) == replay(seal, [*log, FINISH])
    assert replay(seal, [ABANDON]).over


def test_a_skull_ends_only_the_round_of_the_seat_that_hit_it():
    log = [*opening(Speed.STEADY, {1: 2500, 2: 1000}), *hits(0, 2), *hits(0, 3, seat=2), FINISH]
    standing = replay(seal_of("mmsm"), log)
    assert [bet.paid > 0 for bet in standing.bets] == [False, True]
    assert standing.scores == [Score(2, "steady", 2)]


@pytest.mark.parametrize("ending", [[Action(1, UNRANK, "paused"), FINISH], [ABANDON]])
def test_a_marked_or_abandoned_round_pays_but_sets_no_score(ending):
    standing = replay(seal_of("mms"), [*OPENING, *hits(0, 1), *ending])
    assert standing.bets[0].paid > 0
    assert not standing.scores
