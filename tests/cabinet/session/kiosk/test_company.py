"""Joining at a kiosk, its coins and the party's turn, and each seat's idle clock."""

import sqlite3

import pytest

from cabinet.contract.game import game_ids
from cabinet.contract.money import FIRST_CHIP, NEW_WALLET
from cabinet.screens.kiosk.signs.seat_notices import QUESTION, WARNING
from cabinet.ui.widgets import Button, walk
from tests.cabinet.session.kiosk.party import CLOVER, HEART, Friends
from tests.support.visitor import SLOW_FRAME_MS

pytestmark = pytest.mark.slow


def mid_play(friends):
    friends.wait_until(lambda view: view.money_on_table, bot=True, frame_ms=SLOW_FRAME_MS)
    return friends


def test_a_join_needs_a_coin_and_starts_a_visit_with_it():
    friends = Friends(free_play=False)
    assert "insert a coin and hold" in friends.text
    friends.clover_joins()
    assert "Insert a coin to join." in friends.lines
    assert friends.seats == friends.open_visits == [1]
    friends.tap("5")
    assert "to join for one coin" in friends.text
    friends.clover_joins()
    assert friends.seats == friends.open_visits == [1, 2]
    assert friends.house.coins == 0


def test_a_waiting_newcomers_coin_is_set_aside_and_is_not_lost_if_they_think_again():
    friends = mid_play(Friends(coins=1, free_play=False).enter("duel"))
    friends.clover_joins()
    friends.join()
    assert [seat.number for seat in friends.cabinet.services.party.arriving] == [2]
    friends.tap("KP_0")
    friends.enter(None)
    assert (friends.seats, friends.house.coins) == ([1], 1)


@pytest.mark.parametrize("end", [lambda friends: friends.finish_seat(1), lambda friends: friends.send(ms=60_000)])
def test_a_newcomer_who_waits_for_a_party_that_ends_keeps_their_coin(end):
    friends = mid_play(Friends(coins=1, free_play=False, turn_minutes=1).enter("tower"))
    friends.join()
    end(friends)
    friends.wait_until(lambda _: friends.attracting, frame_ms=SLOW_FRAME_MS)
    assert (friends.open_visits, friends.house.coins) == ([], 1)


def test_a_join_that_the_ledger_refuses_costs_nothing(monkeypatch):
    def fail(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    friends = Friends(coins=1, free_play=False)
    monkeypatch.setattr(friends.ledger, "add_visit", fail)
    friends.clover_joins()
    assert (friends.seats, friends.open_visits, friends.house.coins) == ([1], [1], 1)
    assert "Nothing was taken" in friends.text


def test_new_players_add_no_time_to_the_turn():
    friends = Friends(turn_minutes=1)
    friends.heart_fidgets(20)
    friends.clover_joins()
    friends.finish_seat(1)
    friends.stay_away(10)
    assert (friends.seats, friends.cabinet.keys.joins) == ([2], ())
    friends.join()
    assert "This turn is nearly over. You can play next." in friends.lines
    friends.stay_away(29)
    friends.settle()
    assert "TIME IS UP" in friends.lines


@pytest.mark.parametrize("game", game_ids())
def test_an_idle_seat_is_warned_by_name_and_leaves_while_the_other_plays_on(game):
    friends = Friends(idle_seconds=5).clover_joins(game)
    friends.heart_fidgets(60, until=lambda: friends.shows(WARNING))
    assert friends.shows(WARNING)
    assert (friends.in_game, friends.seats) == (True, [1, 2])
    friends.heart_fidgets(60, until=lambda: friends.seats == [1])
    assert (friends.in_game, friends.seats) == (True, [1])
    friends.enter(None)
    assert friends.open_visits == [1]


def test_a_press_on_a_seats_warning_only_dismisses_it():
    friends = Friends(idle_seconds=5).clover_joins("tower")
    friends.heart_fidgets(until=lambda: friends.shows(WARNING))
    friends.tap("KP_PLUS")
    assert (friends.shows(WARNING), friends.view.seat(2).chip) == (False, FIRST_CHIP)


def test_a_seat_is_not_idle_while_the_game_does_not_wait_for_it():
    friends = Friends(idle_seconds=5).clover_joins()
    friends.heart_fidgets(17)
    friends.enter("duel")
    friends.tap(CLOVER)
    friends.heart_fidgets(9)
    assert friends.view.seat(2).ready
    assert not friends.shows(WARNING)


def test_when_everyone_is_idle_the_party_is_warned_and_ends_as_one():
    friends = Friends(idle_seconds=5).clover_joins("tower")
    friends.house.set_word("ours")
    friends.idle(10)
    assert ("Still there?" in friends.lines, friends.seats) == (True, [1, 2])
    friends.idle(6)
    assert (friends.attracting, friends.open_visits, friends.house.next_promise.word) == (True, [], "")


def test_controls_that_are_nobodys_do_not_keep_a_party_alive():
    friends = Friends(idle_seconds=5).clover_joins()
    friends.join()
    friends.leave_seat(1)
    friends.heart_fidgets(17, until=lambda: friends.attracting)
    assert friends.attracting


def abandoned_seat(**settings):
    friends = Friends(**settings).clover_joins()
    friends.cash_rung(2, 1)
    friends.enter("tower")
    friends.tap("KP_PLUS")
    friends.heart_fidgets(23)
    friends.tap(CLOVER, CLOVER, "KP_1", "KP_3")
    assert friends.shows(QUESTION)
    assert (friends.in_game, friends.view.seat(2).ready, friends.house.wallet(2)) == (True, False, 100_100)
    friends.idle(0.7)
    return friends


def test_the_next_press_at_an_abandoned_seat_only_asks_and_only_that_seat_can_answer():
    friends = abandoned_seat()
    friends.tap("D", HEART)
    assert friends.shows(QUESTION)
    friends.tap(CLOVER)
    assert (friends.shows(QUESTION), friends.house.wallet(2)) == (False, 100_100)


@pytest.mark.parametrize(("coins", "wallet"), [(2, NEW_WALLET), (1, 100_100)])
def test_a_new_player_takes_the_seat_over_for_a_coin(coins, wallet):
    friends = abandoned_seat(coins=coins, free_play=False)
    friends.tap("KP_6", CLOVER)
    friends.idle(0.2)
    clover = friends.view.seat(2)
    assert (clover.wallet, clover.chip == FIRST_CHIP) == (wallet, wallet == NEW_WALLET)
    assert (friends.seats, friends.house.coins, friends.shows(QUESTION)) == ([1, 2], 0, wallet != NEW_WALLET)


def test_a_finger_answers_for_the_seat_that_has_the_pointer():
    friends = Friends().clover_joins()
    friends.stay_away(21)
    friends.touch((0.5, 0.9))
    friends.idle(0.7)
    assert friends.shows(QUESTION, 1)
    [answer] = [each for each in walk(friends.cabinet.widgets) if isinstance(each, Button) and each.text == "Continue"]
    friends.press(at=answer.rect.centre)
    assert not friends.shows(QUESTION, 1)


def test_a_double_press_on_a_seats_question_stakes_nothing():
    friends = abandoned_seat()
    friends.tap(CLOVER, CLOVER)
    assert (friends.shows(QUESTION), friends.view.seat(2).ready) == (False, False)
    friends.idle(0.5)
    friends.tap(CLOVER)
    assert friends.view.seat(2).ready


def test_nor_does_a_double_press_on_its_warning():
    friends = Friends(idle_seconds=5).clover_joins("tower")
    friends.heart_fidgets(until=lambda: friends.shows(WARNING))
    friends.tap(CLOVER, CLOVER)
    assert not friends.view.seat(2).ready


def test_someone_who_watched_the_moles_is_not_idle_while_the_player_reads_the_review():
    friends = Friends(idle_seconds=20).clover_joins("moles")
    friends.tap("KP_PLUS", HEART)
    friends.wait_until(lambda view: view.receipt, frame_ms=SLOW_FRAME_MS)
    friends.heart_fidgets(30)
    assert (friends.view.phase, friends.seats, friends.shows(WARNING)) == ("published", [1, 2], False)


def test_add_player_says_when_it_is_too_late_in_the_turn():
    friends = Friends(turn_minutes=1)
    friends.heart_fidgets(35)
    friends.tap("ESCAPE")
    friends.touch("Add player")
    assert "This turn is nearly over. You can play next." in friends.lines
