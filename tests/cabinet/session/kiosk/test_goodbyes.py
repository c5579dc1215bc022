"""One of several finishing, and a party ending together."""

import pytest

from cabinet.contract.game import game_ids
from cabinet.contract.intents import Verb
from cabinet.contract.money import FIRST_CHIP, NEW_WALLET, amount_text
from cabinet.contract.rules import Action
from cabinet.screens.kiosk.signs.seat_notices import QUESTION
from games.moles import rules as moles
from tests.cabinet.session.kiosk.party import CLOVER, HEART, Friends
from tests.support.visitor import SLOW_FRAME_MS, Visitor

pytestmark = pytest.mark.slow


def clover_at_the_keyboard():
    friends = Friends().clover_joins()
    friends.cash_rung(2, 1)
    friends.enter("tower").finish_seat(2)
    friends.idle(0.9)
    assert {"Clover’s wallet", "1,001.00", "Play goes on in 8"} <= friends.lines
    return friends


def test_finish_ends_only_the_visit_of_the_seat_that_pressed_it():
    friends = Friends().clover_joins()
    friends.house.set_word("ours")
    friends.press(control="cabinet.finish", seat=2)
    friends.tap(HEART)
    assert "Finish, Clover?" in friends.lines
    friends.tap(CLOVER)
    friends.idle(0.2)
    assert "Clover finished with 1,000.00. Thanks for playing!" in friends.lines
    assert (friends.in_menu, friends.open_visits, friends.house.next_promise.word) == (True, [1], "ours")


@pytest.mark.parametrize("game", game_ids())
def test_finishing_with_a_stake_down_plays_it_out_and_reports_the_settled_wallet(game):
    friends = Friends().clover_joins(game)
    friends.wait_until(lambda _: friends.house.wallet(2) < NEW_WALLET, bot=True, frame_ms=SLOW_FRAME_MS)
    friends.idle(0.1)
    friends.finish_seat(2)
    assert friends.seats == [1, 2]
    friends.wait_until(lambda _: friends.open_visits == [1], bot=True, frame_ms=SLOW_FRAME_MS)
    [play] = friends.house.records.last_plays(1).result()
    wallet = NEW_WALLET + sum(bet["paid"] - bet["stake"] for bet in play.receipt.bets if bet["seat"] == 2)
    assert {f"Clover finished with {amount_text(wallet)}. Thanks for playing!", amount_text(wallet)} & friends.lines
    assert friends.cabinet.root.game.id == game


def test_a_seat_that_runs_out_of_credits_finishes_alone():
    friends = Friends().clover_joins()
    friends.house.open("moles", moles.opening(moles.Speed.STEADY, {2: NEW_WALLET}))
    friends.house.abandon()
    friends.enter("tower")
    assert "Clover is out of credits" in friends.lines
    friends.tap(CLOVER)
    friends.idle(0.2)
    assert (friends.in_game, friends.open_visits) == (True, [1])


def test_a_leaver_signs_with_their_own_keys_and_nobody_elses():
    friends = clover_at_the_keyboard()
    friends.tap("ESCAPE", HEART)
    assert "Clover’s wallet" in friends.lines
    assert friends.cabinet.frame().layers[0].keys.hint(Verb.PRESS) == "Num Enter"
    friends.tap(CLOVER)
    friends.idle(0.5)
    friends.tap("KP_6", CLOVER, "RIGHT", "RETURN", "BACKSPACE", CLOVER, "KP_2", CLOVER, CLOVER)
    friends.idle(0.1)
    assert (friends.signatures, friends.in_game, friends.seats) == ({1: "BBK"}, True, [1])


@pytest.mark.parametrize(("fiddles", "seconds"), [(False, 8), (True, 30)])
def test_signing_holds_the_others_up_only_so_long(fiddles, seconds):
    friends = clover_at_the_keyboard()
    for _ in range(seconds - 2):
        friends.idle(1 - 0.02 * fiddles)
        friends.tap(*["KP_6"] * fiddles)
    assert not friends.in_game
    friends.idle(1.5)
    assert friends.in_game


def test_nothing_of_a_leaver_lingers_for_the_next_in_that_seat():
    friends = Friends().clover_joins()
    friends.cash_rung(2, 1)
    friends.enter("tower").tap("KP_PLUS")
    assert friends.view.seat(2).chip != FIRST_CHIP
    friends.heart_fidgets(until=lambda: friends.seats == [1])
    friends.clover_joins().tap("KP_4")
    clover = friends.view.seat(2)
    assert (clover.wallet, clover.chip, friends.shows(QUESTION)) == (NEW_WALLET, FIRST_CHIP, False)
    friends.finish_seat(2)
    friends.idle(0.2)
    assert friends.in_game, "the last player's score was offered to this one"


def test_when_time_is_up_each_signs_in_turn_and_is_ranked_against_the_other():
    friends = Friends(turn_minutes=1).clover_joins()
    friends.cash_rung(1, 1)
    friends.cash_rung(2, 2)
    friends.send(ms=60_000)
    friends.settle()
    for name, place, key, other in (("Heart", 2, "RETURN", CLOVER), ("Clover", 1, CLOVER, "RETURN")):
        friends.tap(other)
        assert {"TIME IS UP", f"{name}’s wallet", f"No. {place} of all time"} <= friends.lines
        friends.tap(key)
        friends.idle(0.5)
        friends.tap(*["KP_6"] * (key == CLOVER), *[key] * 4)
        friends.idle(0.8)
    assert friends.signatures == {1: "AAA", 2: "BBB"}
    assert {"TODAY’S BEST", "AAA", "BBB"} <= friends.lines
    assert friends.open_visits == []


def test_a_goodbye_that_the_turns_end_cuts_short_is_given_again():
    friends = Friends(turn_minutes=1).clover_joins()
    friends.cash_rung(2, 1)
    friends.finish_seat(2)
    friends.send(ms=60_000)
    friends.settle()
    friends.tap("RETURN")
    assert {"Clover’s wallet", "1,001.00"} <= friends.lines


def test_a_kiosk_that_starts_ends_every_seats_visit():
    friends = Friends().clover_joins()
    house = friends.house
    house.open("tower", [Action(2, "climb", stake=FIRST_CHIP), Action(4, "climb", stake=FIRST_CHIP)])
    Visitor(house=house)
    assert friends.open_visits == []
