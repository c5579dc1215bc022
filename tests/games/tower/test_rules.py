"""The tower's figures, and how logs and receipts settle."""

import json
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import msgspec
import pytest

from cabinet.contract.money import percent_text
from cabinet.contract.rules import ABANDON, Action, Refused, Score
from cabinet.house.seal import Seal
from games.tower import odds, pages
from games.tower.hud.gauge import dial_marks
from games.tower.rules import (
    CASH_OUT,
    CLIMB,
    CURVE,
    PULL,
    RIDE,
    RULES,
    RUN_OUT,
    TUMBLE,
    ClimbBet,
    Curve,
    Outcome,
    TumbleBet,
    actions_of,
    draw_outcome,
    replay,
)
from tests.games.tower.play import FallsAt

ROOT = Path(__file__).parents[3]
RECEIPTS = [r for r in json.loads((ROOT / "tests/vectors/receipts.json").read_text("utf-8")) if r["game"] == "tower"]


def climb(seat=1, stake=2500):
    return Action(seat, CLIMB, stake=stake)


def tumble(band, seat=1, stake=1000):
    return Action(seat, TUMBLE, band, stake)


def rides(count, seat=1):
    return [Action(seat, RIDE), PULL] * count


def test_the_hazard_climbs_from_four_percent_to_certain_at_pull_29():
    assert CURVE.hazards[:3] == (40, 75, 110)
    assert CURVE.hazards[-2:] == (985, 1000)
    assert CURVE.last_pull == 29


def test_the_ladder():
    prices = [101, 109, 122, 143, 175, 223, 297, 415, 611, 948, 1554, 2703, 5006, 9912, 21091, 48485]
    returns = odds.climb_returns(CURVE).values()
    assert odds.odds()["climb"] == prices
    assert (percent_text(min(returns)), percent_text(max(returns))) == ("96.42%", "97.00%")
    assert round(1 / CURVE.survival(16)) == 500


def test_the_bands():
    assert [(band.id, band.name, percent_text(band.chance), band.price) for band in CURVE.bands.values()] == [
        ("1-3", "Brittle", "20.97%", 462),
        ("4-6", "Shaky", "35.54%", 272),
        ("7-9", "Sturdy", "27.64%", 350),
        ("10+", "Monolith", "15.86%", 611),
    ]
    returns = odds.tumble_returns(CURVE).values()
    assert (percent_text(min(returns)), percent_text(max(returns))) == ("96.66%", "96.91%")


@pytest.mark.parametrize("curve", [CURVE, Curve(10, 20), Curve(100, 150), Curve(40, 40), Curve(999, 1)])
def test_the_check_holds_for_any_curve(curve):
    assert all(check.holds for check in odds.check(curve))
    assert curve.hazards[-1] == 1000 > curve.hazards[-2]


def failures(curve):
    return [check.claim.split()[0] for check in odds.check(curve) if not check.holds]


def test_the_check_fails_when_a_rung_pays_a_hundredth_too_much():
    curve = Curve(40, 35)
    curve.ladder[16] += 1
    assert failures(curve) == ["Climb"]


def test_the_check_fails_when_a_band_pays_a_hundredth_too_much():
    curve = Curve(40, 35)
    curve.bands["4-6"] = curve.bands["4-6"]._replace(price=273)
    assert failures(curve) == ["Tumble"]


def test_the_check_fails_when_a_pull_is_in_no_band():
    curve = Curve(40, 35)
    del curve.bands["7-9"]
    assert failures(curve) == ["Each"]


@pytest.mark.parametrize(("start", "step"), [(0, 35), (1000, 35), (40, 0)])
def test_a_curve_that_never_ends_or_never_starts_is_refused(start, step):
    with pytest.raises(ValueError, match="hazard must start"):
        Curve(start, step)


def test_editing_the_step_alone_changes_every_table_the_last_pull_and_the_gauge(tmp_path):
    shutil.copytree(ROOT / "games/tower", tmp_path / "games/tower")
    (tmp_path / "games/__init__.py").touch()
    rules = tmp_path / "games/tower/rules.py"
    rules.write_text(rules.read_text("utf-8").replace("HAZARD_STEP = 35", "HAZARD_STEP = 60"), "utf-8")
    script = (
        f"import json, sys; sys.path.append({str(ROOT)!r}); from games.tower import GAME;"
        "assert not {'numpy', 'pygame'} & set(sys.modules); from games.tower.hud.gauge import dial_marks;"
        "from games.tower.world.motion.rig import Rig; marks = dial_marks((0, 0), 100).children;"
        "print(json.dumps(GAME.odds() | {'moves': len(Rig(1).stack.moves), 'marks': len(marks)}))"
    )
    edited = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert len(edited["hazard"]) == edited["moves"] == 17
    assert len(dial_marks((0, 0), 100).children) - edited["marks"] == 29 - 17
    assert edited["climb"][1] == 97 // (Fraction(96, 100) * Fraction(90, 100))
    assert all(price != CURVE.bands[band].price for band, price in edited["tumble"].items())


@pytest.mark.parametrize("receipt", RECEIPTS, ids=lambda receipt: str(receipt["nonce"]))
def test_a_true_receipt_replays_to_its_own_outcome_and_bets(receipt):
    seal = Seal(**{key: receipt[key] for key in ("game", "secret", "nonce", "block", "word")})
    outcome = msgspec.convert(receipt["outcome"], RULES.outcome_type)
    bets = msgspec.convert(receipt["bets"], list[RULES.bet_type])
    standing = replay(seal, [*actions_of(outcome, bets), ABANDON])
    assert standing.outcome == outcome
    assert set(standing.bets) == set(bets)


def test_a_roll_equal_to_its_hazard_is_safe():
    class OnTheLine:
        def pick(self, draw, choices):
            return CURVE.hazards[draw] - (draw >= 6)

    assert draw_outcome(OnTheLine()).falls_at == 7


def test_a_cash_out_is_paid_at_once_and_the_tumble_ticket_waits_for_the_fall():
    log = [climb(), tumble("4-6"), PULL, *rides(3), Action(1, CASH_OUT)]
    cashed = replay(FallsAt(6), log)
    assert cashed.bets == [ClimbBet(seat=1, stake=2500, paid=3575, to=4)]
    assert (cashed.known, cashed.over, cashed.scores) == ((4, False), False, [Score(1, "rung", 4)])
    assert replay(FallsAt(6), [*log, RUN_OUT]).bets[1] == TumbleBet(seat=1, stake=1000, paid=2720, band="4-6")


@pytest.mark.parametrize(("falls_at", "paid"), [(2, 0), (3, 2725)])
def test_walking_away_lets_an_ordered_pull_stand(falls_at, paid):
    standing = replay(FallsAt(falls_at), [climb(), PULL, Action(1, RIDE), ABANDON, ABANDON])
    assert standing.bets == [ClimbBet(seat=1, stake=2500, paid=paid, to=2)]


def test_seats_climb_the_same_tower_each_to_its_own_rung():
    bets = [
        ClimbBet(seat=3, stake=1000, paid=0, to=5),
        ClimbBet(seat=1, stake=1000, paid=1010, to=1),
        TumbleBet(seat=1, stake=1000, paid=0, band="10+"),
        ClimbBet(seat=2, stake=1000, paid=1430, to=4),
    ]
    assert set(replay(FallsAt(5), [*actions_of(draw_outcome(FallsAt(5)), bets), ABANDON]).bets) == set(bets)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ([climb(stake=0)], "above 0"),
        ([climb(seat=0)], "numbered from 1"),
        ([climb(), climb()], "only one climb"),
        ([tumble("1-3"), tumble("4-6")], "only one tumble"),
        ([tumble("2-5")], "one of the bands"),
        ([climb(), PULL, tumble("4-6")], "before the first pull"),
        ([climb(), Action(1, CASH_OUT)], "ordered pull stands"),
        ([climb(), PULL, Action(1, RIDE), Action(1, CASH_OUT)], "ordered pull stands"),
        ([climb(), PULL, Action(1, RIDE, stake=5)], "Only a ticket"),
        ([climb(), PULL, Action(2, RIDE)], "no live climb"),
        ([climb(), PULL, *rides(16)], "no live climb"),
        ([climb(), PULL, RUN_OUT], "while a climb is live"),
        ([tumble("10+"), RUN_OUT, PULL], "after the fall"),
        ([Action(1, "pull")], "cannot 'pull'"),
    ],
)
def test_what_the_rules_forbid_is_refused_by_name(log, words):
    with pytest.raises(Refused, match=words):
        replay(FallsAt(20), log)


@pytest.mark.parametrize(("to", "words"), [(0, "from 1 to 16"), (17, "from 1 to 16"), (6, "past the fall")])
def test_a_receipt_cannot_claim_an_impossible_climb(to, words):
    with pytest.raises(Refused, match=words):
        actions_of(Outcome([], 5), [ClimbBet(seat=1, stake=1000, paid=0, to=to)])


def test_the_record_lists_each_roll_beside_its_hazard():
    rows = pages.record(draw_outcome(FallsAt(2)), []).rows
    assert rows == [("1", "999", "40", "stood"), ("2", "0", "75", "fell")]
