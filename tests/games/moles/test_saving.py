"""What a round shows is what it pays, whatever the house refuses or answers late."""

import sqlite3
from concurrent.futures import Future
from contextlib import closing
from random import Random

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.intents import Verb
from cabinet.house import database
from cabinet.house.local import BETS_STAND
from cabinet.house.opening import open_house
from games.moles.rules import RULES
from games.moles.view import Phase
from tests.games.moles.company import Table
from tests.games.moles.player import secret_for

BOARD = "gmbmm"
FULL_DISK = Refusal(f"The ledger cannot be written: the disk is full. {BETS_STAND}")


@pytest.fixture
def on_disk(tmp_path, monkeypatch, thorough):
    """A round on a real ledger, and another SQLite client that has the same file open."""
    if not thorough:
        monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    house = open_house(tmp_path, {"moles": RULES}, secrets=lambda: f"{secret_for(BOARD):064x}")
    with closing(house), closing(sqlite3.connect(tmp_path / "ledger.sqlite3", isolation_level=None)) as other:
        table = Table(seats=1, house=house).all_press(1)
        house.wait(10)
        yield table, other


def hit(table):
    table.hit_next(1)
    table.house.wait(10)


def until(table, holds):
    table.wait_until(lambda view: table.house.wait(10) or holds(view), frame_ms=100)


@pytest.mark.parametrize("locked_out", [0, 2], ids=["a golden mole", "a bomb"])
def test_a_hit_made_while_another_client_locks_the_ledger_is_paid_as_shown(on_disk, locked_out):
    table, other = on_disk
    for number in range(len(BOARD)):
        if number == locked_out:
            other.execute("BEGIN IMMEDIATE")
        hit(table)
        other.rollback()
    shown = table.view.mound.tally.winnings
    until(table, lambda view: view.report)
    assert table.bets() == {1: (2500, [0, 1, 2, 3, 4])}
    assert table.view.report.paid == table.house.wallet(1) - 97_500 == shown


def test_leaving_saves_the_hits_that_were_refused(on_disk):
    table, other = on_disk
    other.execute("BEGIN IMMEDIATE")
    hit(table)
    shown = table.view.mound.tally.winnings
    table.press(Verb.BACK)
    assert "Some hits are not saved yet. If they cannot be, leaving pays 0.00." in table.text
    other.rollback()
    table.cabinet.root.leave()
    table.house.wait(10)
    assert table.house.wallet(1) == 97_500 + shown


def answered(result):
    answer = Future()
    answer.set_result(result)
    return answer


def test_results_wait_and_say_why_for_as_long_as_a_hit_cannot_be_written():
    table = Table(BOARD, seats=1).all_press(1)
    act, table.house.act = table.house.act, lambda actions: answered(FULL_DISK)
    table.hit_next(1)
    shown = table.view.mound.tally.winnings
    table.wait_until(lambda view: view.saving, frame_ms=100)
    assert not table.view.waits_for_player
    table.pass_time(12_000)
    assert (table.view.phase, table.view.waits_for_player) == (Phase.WIND_DOWN, True)
    assert FULL_DISK.reason in table.text
    assert sum("Saving your round" in each for each in table.said) == 1
    assert not table.faults_on_every_shape()
    table.house.act = act
    table.reach(Phase.PUBLISHED)
    assert table.view.report.paid == shown


@pytest.mark.parametrize("seed", range(4))
def test_two_seats_are_paid_as_shown_by_a_house_that_refuses_and_answers_late_at_random(seed):
    table, random, late = Table(BOARD).all_press(1, 2), Random(seed), []
    act = table.house.act

    def unreliable(actions):
        late.append((Future(), actions))
        return late[-1][0]

    def answer_some():
        while late and random.random() < 0.1:
            answer, actions = late.pop(0)
            answer.set_result(FULL_DISK if random.random() < 0.5 else act(actions).result())

    table.house.act = unreliable
    for number in range(len(BOARD)):
        table.wait_until(lambda view: answer_some() or not view.target, frame_ms=100)
        table.hit_next(*((1, 2) if number % 2 else (1,)))
    shown = [mound.tally.winnings for mound in table.view.mounds]
    table.wait_until(lambda view: answer_some() or view.receipt, frame_ms=100)
    assert table.bets() == {1: (2500, [0, 1, 2, 3, 4]), 2: (2500, [1, 3])}
    assert [bet["paid"] for bet in table.view.receipt.bets] == shown


def test_quitting_saves_the_hits_that_were_refused(on_disk):
    table, other = on_disk
    other.execute("BEGIN IMMEDIATE")
    hit(table)
    other.rollback()
    shown = table.view.mound.tally.winnings
    table.cabinet.shut_down()
    table.house.wait(10)
    assert table.house.wallet(1) == 97_500 + shown
