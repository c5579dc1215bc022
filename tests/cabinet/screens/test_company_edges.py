"""Money and seats at awkward moments: in one frame, under a dialog, and with a slow or a full disk."""

import sqlite3

import pytest

from cabinet.contract.game import game_ids
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import Action
from cabinet.house.ledger import Ledger
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD
from cabinet.testing.player import Player
from tests.cabinet.screens.test_company import seats
from tests.cabinet.screens.test_overlays import left_with
from tests.support.slow_house import slow_house

FRAME_MS = 100
STAKED, PAID = NEW_WALLET - 2500, NEW_WALLET + 25
"""The wallet before and after the first tower is walked away from."""


def ready_to_stake(game, **options):
    player = Player(game, **options)
    player.wait_until(lambda view: view.wants_stake and view.player.armed, frame_ms=FRAME_MS)
    return player


def offer_a_new_wallet(player, **who):
    player.press(Verb.BACK, **who)
    player.press(control="New wallet", **who)


def left_on_a_full_disk(monkeypatch):
    def fail(*_, **__):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode, error.sqlite_errorname = sqlite3.SQLITE_FULL, "SQLITE_FULL"
        raise error

    player = ready_to_stake("tower")
    player.press()
    monkeypatch.setattr(Ledger, "change_play", fail)
    player.cabinet.go(None)
    player.wait(600, FRAME_MS)
    return player


def test_a_play_that_the_disk_cannot_settle_is_spoken_of_and_paid_when_it_can(monkeypatch):
    player = left_on_a_full_disk(monkeypatch)
    player.wait(20_000, FRAME_MS)
    assert "The ledger cannot be written" in player.text
    assert player.house.wallet(1) == STAKED
    monkeypatch.undo()
    player.wait_until(lambda _: "has now been settled" in player.text, frame_ms=FRAME_MS, limit_ms=6000)
    assert player.view.wallets == ((1, PAID),)


def test_a_new_wallet_retires_no_more_than_the_player_was_shown(monkeypatch):
    player = left_on_a_full_disk(monkeypatch)
    offer_a_new_wallet(player)
    assert "Your wallet holds 975.00" in player.text
    monkeypatch.undo()
    player.press(control="New wallet")
    player.wait(600, FRAME_MS)
    assert player.house.wallet(1) == PAID
    assert "so it is kept" in player.text


def test_nor_does_it_retire_winnings_that_a_slow_disk_has_yet_to_pay():
    house, writer = slow_house()
    player = ready_to_stake("tower", house=house)
    player.press()
    writer.hold()
    player.cabinet.go(None)
    player.wait(600, FRAME_MS)
    offer_a_new_wallet(player)
    player.press(control="New wallet")
    writer.catch_up()
    assert house.wallet(1) == PAID


@pytest.mark.parametrize("game", [None, "duel"])
def test_someone_who_joins_under_a_lone_players_offer_cannot_take_it(game):
    player = Player(game, house=left_with(999))
    player.wait(400, FRAME_MS)
    if game is None:
        offer_a_new_wallet(player, source=MAIN_KEYS)
    player.press(Verb.JOIN, source=NUMBER_PAD)
    player.press(control="New wallet", source=NUMBER_PAD)
    assert (seats(player), player.house.wallet(1)) == ([1, 2], 999)


def test_a_lone_guests_new_wallet_is_not_that_of_a_heart_who_has_joined_since():
    house = left_with(999)
    house.open("tower", [Action(2, "climb", stake=2500)])
    house.abandon()
    player = Player(seats=(2,), house=house)
    offer_a_new_wallet(player, source=MAIN_KEYS)
    player.press(Verb.JOIN, source=NUMBER_PAD)
    player.press(control="New wallet", source=MAIN_KEYS)
    assert (house.wallet(1), house.wallet(2)) == (999, NEW_WALLET)


def test_a_double_press_within_one_frame_does_not_start_the_next_duel_without_the_newcomer():
    player = Player("duel")
    player.press(source=MAIN_KEYS)
    player.press(Verb.JOIN, source=NUMBER_PAD)
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=FRAME_MS)
    player.wait(2000, FRAME_MS)
    player.send(*[Intent(Verb.PRESS, source=MAIN_KEYS)] * 2)
    assert (player.view.phase, seats(player)) == ("lobby", [1, 2])


@pytest.mark.parametrize("game", game_ids())
def test_no_countdown_runs_while_a_start_waits_for_its_seal_and_a_leavers_stake_stands(game):
    house, writer = slow_house()
    player = ready_to_stake(game, seats=2, house=house)
    writer.hold()
    player.send(Intent(Verb.PRESS, 1), Intent(Verb.PRESS, 2))
    player.wait(1000, FRAME_MS)
    assert player.view.ready_left_ms is None
    player.leave_seat(1)
    player.join()
    writer.catch_up()
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=FRAME_MS)
    assert {bet["seat"] for bet in player.view.receipt.bets} == ({2} if game == "duel" else {1, 2})


@pytest.mark.parametrize("game", ["moles", "tower"])
def test_a_seat_is_shown_why_it_cannot_be_ready(game):
    player = ready_to_stake(game, seats=2, house=left_with(2499))
    player.press()
    assert "Heart: Not enough credits: that costs 25.00" in player.text
    assert not player.view.seat(1).ready
