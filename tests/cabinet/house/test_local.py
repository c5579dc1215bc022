"""The house takes stakes, pays bets and keeps its promises."""

import threading
from dataclasses import replace

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.money import NEW_WALLET, payout
from cabinet.contract.rules import ABANDON, Action
from cabinet.house.opening import memory_house
from cabinet.house.seal import Seal, commitment_to
from games.duel import rules as duel
from games.moles import rules as moles
from games.tower import rules as tower
from tests.cabinet.house.helpers import (
    RULES,
    accepted,
    back,
    books_in,
    climb,
    holds,
    play_towers,
    receipts_in,
    seeded_secrets,
)


@pytest.fixture
def house():
    return memory_house(RULES, seeded_secrets())


def first_seal(game):
    return Seal(game=game, secret=seeded_secrets()(), nonce=1)


def test_a_play_gets_the_seal_that_was_promised(house):
    promised = house.next_promise
    opened = accepted(house.open("duel", []))
    assert opened.promise == replace(promised, block="offline")
    assert opened.receipt is None
    assert house.next_promise.nonce == 2
    assert house.next_promise.commitment != promised.commitment

    receipt = accepted(house.act([ABANDON])).receipt
    assert (receipt.nonce, commitment_to(receipt.secret)) == (1, promised.commitment)


def test_a_stake_leaves_the_wallet_and_a_win_is_paid_once(house):
    first = duel.play_round(first_seal("duel"), 1, duel.Fighters(), [])
    house.open("duel", [])
    assert accepted(house.act([back(first.winner.value, 2500)])).wallets[1] == NEW_WALLET - 2500
    after_win = NEW_WALLET - 2500 + payout(2500, first.prices.of(first.winner))
    assert accepted(house.act([duel.TOSS])).wallets[1] == after_win
    house.act([duel.TOSS])
    house.abandon()
    assert house.wallet(1) == after_win


def test_stakes_that_the_wallet_cannot_cover_together_are_all_refused(house):
    promised = house.next_promise
    tickets = [climb(60000), Action(1, tower.TUMBLE, "1-3", 40001)]
    refusal = Refusal("Not enough credits: that costs 1,000.01 and your wallet holds 1,000.00.")
    assert house.open("tower", tickets).result() == refusal
    assert (house.wallet(1), house.next_promise) == (NEW_WALLET, promised)
    assert accepted(house.open("tower", [climb(NEW_WALLET)])).wallets[1] == 0


def test_a_request_that_the_rules_refuse_records_none_of_its_actions(house):
    house.open("duel", [])
    assert isinstance(house.act([back(), back("moon")]).result(), Refusal)
    assert house.wallet(1) == NEW_WALLET
    assert accepted(house.act([ABANDON])).receipt.bets == []


def test_nothing_can_be_added_to_a_finished_play(house):
    play_towers(house, 1)
    assert house.act([tower.PULL]).result() == Refusal("That play is over.")


def test_one_seat_never_spends_the_wallet_of_another(house):
    wallets = accepted(house.open("tower", [climb(1000, seat=1), climb(5000, seat=2)])).wallets
    assert (wallets[1], wallets[2], wallets[3]) == (NEW_WALLET - 1000, NEW_WALLET - 5000, NEW_WALLET)
    assert house.open("tower", [climb(seat=5)]).result() == Refusal("There is no seat 5: the seats are 1 to 4.")


def test_opening_a_play_settles_the_one_before(house):
    house.open("duel", [back()])
    house.open("moles", moles.opening(moles.Speed.BRISK, {1: 1000}))
    left = house.play_before(99).result().receipt
    assert (left.game, len(left.outcome["rounds"]), holds(left)) == ("duel", 1, True)


def test_a_word_joins_the_next_seal_and_not_the_open_one(house):
    house.open("duel", [])
    assert house.set_word("cafe\u0301") is None
    assert house.next_promise.word == "café"
    assert accepted(house.act([ABANDON])).receipt.word == ""
    [receipt] = play_towers(house, 1)
    assert (receipt.word, holds(receipt)) == ("café", True)


def test_a_word_that_is_not_allowed_changes_nothing(house):
    house.set_word("clover")
    assert "U+000A" in house.set_word("two\nlines").reason
    assert house.next_promise.word == "clover"


def test_browsing_never_reaches_the_open_play(house):
    play_towers(house, 2)
    house.open("duel", [])
    assert house.play_before(99).result().receipt.nonce == 2
    assert house.play_after(1).result().receipt.nonce == 2
    assert house.play_after(2).result() is None
    assert house.play_before(1).result() is None


def test_practice_leaves_no_trace(start, tmp_path):
    house = start()
    practice = house.practice()
    play_towers(practice, 3)
    assert practice.next_promise.nonce == 4
    assert (house.wallet(1), house.next_promise.nonce, books_in(tmp_path).plays) == (NEW_WALLET, 1, 0)


def test_the_wallet_the_nonce_the_word_and_the_scores_are_there_tomorrow(start):
    house = start()
    house.set_word("clover")
    play_towers(house, 3)
    for speed in moles.Speed:
        board = accepted(house.open("moles", moles.opening(speed, {1: 1000}))).known
        house.act([*(Action(1, moles.HIT, number) for number in moles.perfect_hits(board)), moles.FINISH]).result()
    today = (
        house.wallet(1),
        replace(house.next_promise, commitment=""),
        house.best_scores("moles"),
        house.best_scores("tower"),
    )
    house.close()

    house = start()
    assert (
        house.wallet(1),
        replace(house.next_promise, commitment=""),
        house.best_scores("moles"),
        house.best_scores("tower"),
    ) == today
    assert set(today[2]) == {"steady", "brisk", "frantic"}
    assert (today[3], house.notices) == ({"rung": 1}, [])


def test_a_chart_keeps_its_highest_score(house):
    rungs = []
    for _ in range(8):
        answer = accepted(house.open("tower", [climb(1000), tower.PULL]))
        while not answer.receipt and answer.known.pulls < 4 - len(rungs) // 2:
            answer = accepted(house.act([Action(1, tower.RIDE), tower.PULL]))
        [bet] = (answer.receipt or accepted(house.act([ABANDON])).receipt).bets
        rungs.append(bet["to"] if bet["paid"] else 0)
    assert house.best_scores("tower") == {"rung": max(rungs)} != {"rung": rungs[-1]}


def test_a_new_wallet_waits_for_the_bets_and_retires_the_rest(start, tmp_path):
    house = start()
    house.open("tower", [climb(25000)])
    assert house.new_wallet(1).result() is None
    [receipt] = receipts_in(tmp_path)
    books = books_in(tmp_path)
    assert (books.visits, books.granted, books.held) == (2, 2 * NEW_WALLET, NEW_WALLET)
    assert books.retired == NEW_WALLET - 25000 + receipt.bets[0]["paid"]


def test_closing_settles_the_open_play(start, tmp_path):
    house = start()
    house.open("duel", [back()])
    house.close()
    assert [len(receipt.bets) for receipt in receipts_in(tmp_path)] == [1]
    assert start().notices == []


def test_a_slow_disk_holds_up_answers_in_order_and_never_the_caller(start, connections):
    disk_is_free, house = threading.Event(), start()
    assert connections[0].execute("PRAGMA synchronous").fetchone() == (2,)
    connections[0].set_trace_callback(lambda statement: statement == "COMMIT" and disk_is_free.wait(10))

    first, second = house.open("duel", [back()]), house.act([duel.TOSS])
    house.wait(0.002)
    assert (first.done(), house.wallet(1), house.next_promise.nonce) == (False, NEW_WALLET, 1)
    disk_is_free.set()
    assert [len(accepted(answer).known.rounds) for answer in (first, second)] == [0, 1]
