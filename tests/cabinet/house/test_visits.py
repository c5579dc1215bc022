"""A kiosk's day: coins, visits and the score tables."""

from datetime import datetime

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON, Action
from cabinet.house.opening import memory_house
from cabinet.house.scores import TABLE_LENGTH, WALLET_CHART
from cabinet.house.visits import NO_VISIT, ChartRank
from games.tower import rules as tower
from tests.cabinet.house.helpers import RULES, accepted, books_in, climb, play_towers, pull_the_plug

RUNG = ("tower", "rung")


class Wall:
    """Starts late on a day in this machine's time zone."""

    def __init__(self):
        self.now = datetime(2030, 6, 1, 23, 0).astimezone().timestamp()

    def __call__(self):
        return self.now


@pytest.fixture
def wall():
    return Wall()


@pytest.fixture
def house(wall, monkeypatch):
    """Its towers stand for as long as a tower can."""
    monkeypatch.setattr(tower, "draw_outcome", lambda _: tower.Outcome([999] * 29, 29))
    return memory_house(RULES, clock=wall)


def cash_out_at(house, rung):
    accepted(house.open("tower", [climb(1000), *[tower.PULL, Action(1, tower.RIDE)] * (rung - 1), ABANDON]))


def visit(house, *rungs):
    house.start_visit(1)
    for rung in rungs:
        cash_out_at(house, rung)
    return house.end_visit(1).result()


def values(table):
    return [entry.value for entry in table]


def test_between_visitors_no_wallet_is_held_and_no_word_lingers(start, tmp_path):
    house = start()
    house.set_word("mine")
    house.open("tower", [climb(25000)])
    house.start_visit(3)
    house.end_visit(3).result()
    assert house.next_promise.word == "mine"
    house.start_visit(4)
    ended = house.end_visits().result()
    books = books_in(tmp_path)
    retired = ended[1].wallet + 2 * NEW_WALLET
    assert (books.held, books.retired, books.open_plays, books.balanced) == (0, retired, 0, True)
    assert house.next_promise.word == start(pull_the_plug(tmp_path, tmp_path / "after")).next_promise.word == ""
    assert house.end_visit(1).result() == NO_VISIT
    house.start_visit(1).result()
    assert books_in(tmp_path).held == NEW_WALLET


def test_a_coin_buys_one_visit_and_the_rest_outlast_a_power_cut(start, tmp_path):
    house = start()
    assert house.start_visit(1, by_coin=True).result() == Refusal("Insert a coin to play.")
    assert books_in(tmp_path).visits == 0
    for _ in range(3):
        house.add_coin()
    assert house.coins == 3
    assert house.start_visit(1, by_coin=True).result() is None
    assert house.start_visit(1).result() is None
    assert house.coins == start(pull_the_plug(tmp_path, tmp_path / "after")).coins == 2


def test_a_failing_disk_neither_loses_a_coin_nor_uses_one(start, connections):
    house = start()
    connections[0].execute("PRAGMA query_only = ON")
    house.add_coin()
    assert isinstance(house.start_visit(1, by_coin=True).result(), Refusal)
    assert house.coins == 1
    connections[0].execute("PRAGMA query_only = OFF")
    house.add_coin()
    house.close()
    assert start().coins == 2


def test_changes_that_a_failing_disk_refused_are_saved_once_and_in_order(start, connections):
    house = start()
    connections[0].execute("PRAGMA query_only = ON")
    house.set_word("first")
    house.add_coin()
    house.add_coin()
    house.spend_coin()
    assert isinstance(house.end_visits().result(), Refusal)
    house.set_word("second")
    assert isinstance(house.start_visit(1).result(), Refusal)
    connections[0].execute("PRAGMA query_only = OFF")
    assert house.start_visit(1).result() is house.start_visit(2).result() is None
    house.close()
    house = start()
    assert (house.coins, house.next_promise.word) == (1, "second")


def test_a_visit_is_told_which_tables_it_made_and_signs_them_all(house):
    visit(house, 5)
    ended = visit(house, 2, 3, 1)
    assert ended.wallet == NEW_WALLET + 90 + 220 + 10
    assert set(ended.ranks) == {ChartRank(*RUNG, 3, 2, 2), ChartRank(*WALLET_CHART, ended.wallet, 2, 2)}
    house.records.sign(ended.visit, "A'B")
    for table in house.records.tables().result().today.values():
        assert [entry.initials for entry in table] == ["", "A'B"]


def test_only_a_wallet_that_came_out_ahead_is_ranked(house):
    assert visit(house).ranks == ()
    house.open("tower", [Action(1, tower.TUMBLE, "1-3", 1000)])
    assert house.end_visit(1).result().ranks == ()


def test_a_full_table_is_entered_only_by_beating_its_last(house, wall):
    for rung in range(2, 2 + TABLE_LENGTH):
        visit(house, rung)
        wall.now += 1
    assert visit(house, 2).ranks == ()
    assert ChartRank(*RUNG, 3, 5, 5) in visit(house, 3).ranks


def test_todays_table_starts_again_at_midnight(house, wall):
    for rung in range(2, 2 + TABLE_LENGTH):
        visit(house, rung)
    wall.now += 3599
    assert len(house.records.tables().result().today[RUNG]) == TABLE_LENGTH
    wall.now += 1
    assert house.records.tables().result().today == {}
    assert ChartRank(*RUNG, 1, 1, None) in visit(house, 1).ranks


def test_scores_from_later_days_are_not_todays_after_a_start_in_1970(house, wall):
    visit(house, 3)
    wall.now = 40
    assert house.records.tables().result().today == {}
    visit(house, 2)
    tables = house.records.tables().result()
    assert (values(tables.today[RUNG]), values(tables.all_time[RUNG])) == ([2], [3, 2])


@pytest.mark.usefixtures("house")
def test_a_visit_that_a_power_cut_ended_is_scored_on_its_own_day(start, tmp_path, wall):
    house, played = start(clock=wall), wall.now
    accepted(house.open("tower", [climb(1000), tower.PULL]))
    wall.now += 2 * 86400
    house = start(pull_the_plug(tmp_path, tmp_path / "after"), clock=wall)
    house.end_visits()
    tables = house.records.tables().result()
    assert tables.today == {}
    assert [tables.all_time[chart][0].set_at.timestamp() for chart in (RUNG, WALLET_CHART)] == [played, played]
    assert [hour.start.timestamp() for hour in house.records.period().result().hours] == [played]


def test_setting_the_clock_does_not_lengthen_a_visit(house, wall):
    today, wall.now = wall.now, 40
    house.start_visit(1)
    for wall.now in (60, today, today + 30):
        cash_out_at(house, 1)
    house.end_visit(1)
    assert house.records.period().result().mean_visit_seconds == 50


def test_the_audit_page_and_the_books_count_the_same_visits(start, tmp_path):
    house = start()

    def counts():
        return house.records.period().result().visits, books_in(tmp_path).visits

    house.end_visits()
    assert counts() == (0, 0)
    visit(house)
    visit(house, 1)
    house.start_visit(2)
    assert counts() == (3, 3)


def test_a_play_that_was_slowed_for_a_moment_is_marked_with_its_visit(house):
    visit(house, 2)
    house.open("tower", [climb(1000)])
    house.set_slowed(True)
    house.set_slowed(False)
    house.end_visit(1)
    house.set_slowed(True)
    visit(house, 3)
    for table in house.records.tables().result().all_time.values():
        assert [entry.slowed for entry in table] == [True, False, True]


def test_the_operator_deletes_one_entry_or_all(house):
    visit(house, 2)
    visit(house, 4)
    house.records.delete(house.records.tables().result().all_time[RUNG][0])
    tables = house.records.tables().result().all_time
    assert (values(tables[RUNG]), len(tables[WALLET_CHART]), house.best_scores("tower")) == ([2], 2, {"rung": 2})
    house.records.reset_scores()
    assert (house.records.tables().result(), house.best_scores("tower")) == (({}, {}), {})


def test_the_period_adds_up_by_hour_and_a_reset_spares_the_plays(house, wall):
    house.add_coin()
    house.start_visit(1, by_coin=True)
    wall.now += 100
    cash_out_at(house, 1)
    wall.now += 7200
    house.end_visit(1)
    house.start_visit(1)
    wall.now += 300
    play_towers(house, 2)
    house.end_visit(1)
    visit(house)

    period = house.records.period().result()
    assert (period.visits, period.mean_visit_seconds, period.coins) == (3, 400 / 3, 1)
    assert [(hour.start.astimezone().hour, hour.total.plays) for hour in period.hours] == [(23, 1), (1, 2)]
    assert period.total == period.games["tower"]
    assert (period.total.measured, period.total.promised) == pytest.approx((1.01, 1.01 * 0.96))
    assert period.total.spread == pytest.approx(1.01 * (0.96 * 0.04 / 3) ** 0.5)
    assert period.games["duel"].measured is None

    house.records.reset_period()
    period = house.records.period().result()
    assert (period.started_at.timestamp(), period.visits, period.total.plays, period.hours) == (wall.now, 0, 0, [])
    assert [play.receipt.nonce for play in house.records.last_plays(2).result()] == [3, 2]
