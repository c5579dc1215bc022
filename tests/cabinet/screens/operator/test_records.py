"""The records in the operator's menu."""

from concurrent.futures import Future
from datetime import UTC, datetime

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.money import amount_text
from cabinet.contract.rules import ABANDON
from cabinet.gfx.layout import Rect
from cabinet.house.period import PlayTotals
from cabinet.house.scores import WALLET_CHART
from cabinet.screens.operator.plot import MEASURED, plot
from cabinet.settings import Settings
from cabinet.ui.widgets import Arc, Label, Panel, Readout, walk
from tests.cabinet.house.helpers import climb, play_towers

AREA = Rect(0, 0, 900, 300)
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def operator(new_operator, busy_house):
    return new_operator("[sound]\nmaster = 30  # the hall is quiet", house=busy_house)


def held(operator):
    """What each of the three resets takes."""
    records = operator.house.records
    return {
        "High scores": bool(records.tables().result().all_time),
        "The audit's period": bool(records.period().result().total.plays),
        "Settings": operator.saved == operator.settings != Settings(),
    }


def test_the_audit_agrees_with_the_plays(operator):
    plays = operator.house.records.last_plays(1000).result()
    paid = sum(play.paid for play in plays if play.receipt.game == "tower")
    operator.go("Audit")
    assert "PLAYS\n80\nVISITS\n8\nMEAN VISIT\n1 min 30 s" in operator.text
    assert f"Collapse Factor\n40\n1,000.00\n{amount_text(paid)}\n{paid / 100_000:.1%}\n97.0 ± " in operator.text


def test_the_plot_turns_to_each_game(operator):
    operator.go("Audit", "Next")
    assert sum("promised" in each.value for each in walk(operator.cabinet.widgets) if isinstance(each, Readout)) >= 8
    operator.go("Next")
    assert "Whack-A-Mole, by hour" in operator.text
    assert "Nothing has been staked" in operator.text


def test_an_hour_two_deviations_above_its_promise_is_drawn_at_the_top_of_its_bar():
    widgets = plot(AREA, ((NOON, PlayTotals(9, 1000, 1170, 970, 100**2)),)).children
    *_, bar = (each for each in widgets if isinstance(each, Panel))
    *_, dot = (each for each in widgets if isinstance(each, Arc) and each.color == MEASURED)
    ticks = {each.text: each.rect.centre[1] for each in widgets if isinstance(each, Label)}
    assert dot.centre == pytest.approx((bar.rect.centre[0], bar.rect.y))
    assert dot.centre[1] == pytest.approx(ticks["100%"] + 0.85 * (ticks["120%"] - ticks["100%"]))


@pytest.mark.parametrize(("paid", "variance"), [(0, 0), (970, 0), (1000, 0), (90_000, 1e9), (0, 1e9)])
def test_the_plot_holds_any_luck(paid, variance):
    widgets = plot(AREA, ((NOON, PlayTotals(1, 1000, paid, 1000, variance)),)).children
    assert all(AREA.holds(each.centre) for each in widgets if isinstance(each, Arc))


def test_the_last_plays_run_from_the_newest(operator):
    operator.go("Last plays")
    assert operator.text.index("#80") < operator.text.index("#72")
    operator.go("Next")
    assert "#71" in operator.text
    assert "#72" not in operator.text


def test_a_shared_play_is_one_row_that_names_its_seats(operator):
    operator.house.open("tower", [climb(1000, seat=2), climb(2500, seat=4), ABANDON])
    operator.go("Last plays")
    assert "Collapse Factor\n2, 4\n35.00\n" in operator.text


def test_one_score_is_deleted_once_that_is_confirmed(operator):
    def entries():
        return operator.house.records.tables().result().all_time[WALLET_CHART]

    first, *others = entries()
    operator.go("High scores", "All time 1")
    assert f"by {first.initials}" in operator.text
    operator.tap("RETURN")
    assert entries()[0] == first
    operator.go("All time 1")
    operator.answer("Delete")
    assert list(entries()[: len(others)]) == others
    assert first.initials not in operator.text


@pytest.mark.parametrize("reset", ["High scores", "The audit's period", "Settings"])
def test_each_reset_is_confirmed_and_takes_only_its_own(operator, reset):
    operator.go("Resets", reset)
    operator.tap("RETURN")
    assert all(held(operator).values())
    operator.go(reset)
    operator.answer("Reset")
    assert [name for name, kept in held(operator).items() if not kept] == [reset]
    assert len(operator.house.records.last_plays(1000).result()) == 80
    assert "# the hall is quiet" in operator.folders.config_file.read_text()


def test_a_slow_or_failing_ledger_is_waited_for_and_reported(operator):
    answer = Future()
    operator.house.records.period = lambda: answer
    operator.go("Audit")
    assert "Reading the ledger" in operator.text
    answer.set_result(Refusal("The ledger is damaged."))
    operator.events()
    assert "The ledger is damaged." in operator.text


@pytest.mark.parametrize(("page", "words"), [("Audit", "Nothing has been"), ("Last plays", "Nobody has played")])
def test_a_new_cabinet_says_that_it_has_nothing_to_show(new_operator, page, words):
    operator = new_operator()
    operator.go(page)
    assert words in operator.text


def test_the_house_is_told_when_the_beacon_is_switched(new_operator):
    operator, told = new_operator('[fairness]\nbeacon_url = "http://127.0.0.1:9"'), []
    operator.house.use_beacon = told.append
    operator.go("Fairness", "fairness.beacon", "fairness.beacon")
    assert told == ["http://127.0.0.1:9", None]


def test_a_score_that_nobody_signed_can_be_deleted(new_operator):
    operator = new_operator()
    play_towers(operator.house, 1)
    operator.house.end_visit(1)
    operator.go("High scores", "Today 1")
    assert "1,000.10 by someone who did not sign" in operator.text
    operator.answer("Delete")
    assert WALLET_CHART not in operator.house.records.tables().result().all_time
