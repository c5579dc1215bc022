"""Coin Duel's rules, against the stored receipts and against scripted tosses."""

import json
from pathlib import Path

import msgspec
import pytest

from cabinet.contract.rules import ABANDON, Action, Refused, Score
from cabinet.house.seal import Seal
from games.duel.rules import MOON, SUN, TOSS, Blow, DuelBet, Fighter, Outcome, TossedRound, actions_of, replay
from tests.games.duel.playing import Script

VECTORS = json.loads((Path(__file__).parents[2] / "vectors" / "receipts.json").read_text(encoding="utf-8"))


def back(face, stake=2500, seat=1):
    return Action(seat, "back", face, stake)


def rounds_of(*tosses):
    return replay(Script(*tosses), [TOSS] * len(tosses)).known.rounds


@pytest.mark.parametrize(
    "receipt", [each for each in VECTORS if each["game"] == "duel"], ids=lambda each: each["nonce"]
)
def test_a_stored_receipt_is_reproduced_from_its_seal(receipt):
    seal = Seal(**{key: receipt[key] for key in ("game", "secret", "nonce", "block", "word")})
    outcome, bets = msgspec.convert(receipt["outcome"], Outcome), msgspec.convert(receipt["bets"], list[DuelBet])
    standing = replay(seal, [*actions_of(outcome, bets), ABANDON])
    assert msgspec.to_builtins(standing.outcome) == receipt["outcome"]
    assert msgspec.to_builtins(standing.bets) == receipt["bets"]


@pytest.mark.parametrize("step", range(6))
def test_the_price_step_moves_the_two_prices_apart(step):
    assert replay(Script("SSSSS", step=step), []).known.prices == (189 + 2 * step, 199 - 2 * step)


@pytest.mark.parametrize(
    ("coins", "score", "winner", "blow"),
    [("SMSMS", 1, SUN, Blow.GRAZE), ("MMSMM", -3, MOON, Blow.HIT), ("SSSSS", 5, SUN, Blow.SWEEP)],
)
def test_the_face_on_more_coins_strikes_by_the_score(coins, score, winner, blow):
    (played,) = rounds_of(coins)
    assert (played.score, played.winner, played.blow) == (score, winner, blow)
    assert played.after.of(winner) == Fighter(12, 8)
    assert played.after.of(winner.other) == Fighter(12 - abs(score), 8 - abs(score))


def test_the_strike_that_breaks_a_shield_is_not_doubled_but_the_next_is():
    _, breaking, doubled = rounds_of("SSSSS", "SSSSS", "SSSMM")
    assert (breaking.damage, breaking.broke_shield, breaking.doubled, breaking.after.moon) == (5, True, False, (2, 0))
    assert (doubled.damage, doubled.broke_shield, doubled.doubled, doubled.after.moon) == (2, False, True, (0, 0))
    assert doubled.after.champion is SUN


def test_a_payout_rounds_down_and_a_loss_pays_nothing():
    standing = replay(Script("SSSMM"), [back("sun", 33), back("moon", seat=2), TOSS])
    assert [(bet.seat, bet.paid) for bet in standing.bets] == [(1, 64), (2, 0)]


def test_a_bet_tells_nothing_and_pays_nothing_until_the_toss():
    standing = replay(Script("SSSMM"), [back("sun")])
    assert (standing.known.rounds, standing.bets, standing.over) == ((), [], False)


def test_walking_away_tosses_a_round_only_if_it_is_backed():
    assert replay(Script("SSSMM"), [back("sun"), ABANDON]).bets[0].paid == 4875
    assert replay(Script("SSSMM"), [ABANDON]).outcome == Outcome([])


def test_walking_away_after_the_end_changes_nothing():
    log = [TOSS, TOSS, back("sun"), TOSS]
    assert replay(Script("SSSSS"), [*log, ABANDON, ABANDON]) == replay(Script("SSSSS"), log)


@pytest.mark.parametrize(
    ("log", "rule"),
    [
        ([back("sun"), back("moon")], "one bet a round"),
        ([back("sun", 0)], "above 0"),
        ([back("sun", -100)], "above 0"),
        ([back("star")], "sun or moon"),
        ([back("sun", seat=0)], "numbered from 1"),
        ([Action(1, "toss")], "only back a face"),
        ([TOSS] * 4, "knockout in round 3"),
        ([TOSS] * 3 + [back("sun")], "knockout in round 3"),
        ([ABANDON, TOSS], "players left"),
    ],
)
def test_what_the_rules_forbid_is_refused_by_name(log, rule):
    with pytest.raises(Refused, match=rule):
        replay(Script("SSSSS"), log)


@pytest.mark.parametrize("number", [-1, 0, 2])
def test_a_receipts_bet_must_name_a_tossed_round(number):
    bet = DuelBet(seat=1, stake=1000, paid=0, round=number, face=SUN)
    with pytest.raises(Refused, match="must name a tossed round"):
        actions_of(Outcome([TossedRound("SSSMM", 195, 193)]), [bet])


def test_a_run_of_wins_survives_watching_but_not_losing():
    win, watch, lose = [back("sun"), back("moon", seat=2), TOSS], [TOSS], [back("moon"), TOSS]
    assert replay(Script("SSSMM"), [*win, *watch, *win, *lose, *win]).scores == [Score(1, "streak", 2)]
