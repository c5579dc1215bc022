"""Joining, leaving, and keeping each seat's controls and money its own."""

from dataclasses import replace

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.input.keys import JoinKey
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD, POINTER
from cabinet.session.party import COOLDOWN_MS
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from tests.cabinet.screens.test_overlays import left_with

CHIP = 2500
ARMING_MS = 500
DOT = JoinKey(".", "the number pad")


def seats(player):
    return [seat.number for seat in player.cabinet.services.party.seats]


def choices(player):
    return [button.id for button in player.cabinet.top.focus.buttons if button.id != "close"]


def with_free_keys(player, *ways):
    player.cabinet.keys = replace(player.cabinet.keys, joins=ways)
    player.wait(300)
    return player


def pair(game=None, **options):
    """The left hand, and the number pad that has joined it."""
    player = Player(game, **options)
    player.press(Verb.JOIN, source=NUMBER_PAD)
    return player


def open_a_duel(player, *sources):
    for source in sources:
        player.press(source=source)
    player.wait_until(lambda view: view.phase == "bet")
    player.wait(ARMING_MS)
    return player


def test_the_offer_to_join_shows_between_plays_and_not_during_one():
    player = with_free_keys(Player("duel"), DOT)
    assert "Player 2: hold the dot on the number pad to join" in player.text
    open_a_duel(player, MAIN_KEYS)
    assert "to join" not in player.text


def test_a_lone_player_bets_with_any_device():
    player = open_a_duel(Player("duel"), "pad 1")
    player.press(Verb.BIG_LEFT, source=NUMBER_PAD)
    assert player.house.wallet(1) == NEW_WALLET - CHIP


def test_in_a_shared_game_each_device_spends_its_own_seats_money_and_a_free_one_nobodys():
    player = open_a_duel(pair("duel"), MAIN_KEYS, NUMBER_PAD)
    player.press(Verb.BIG_LEFT, source="pad 1")
    assert (player.house.wallet(1), player.house.wallet(2)) == (NEW_WALLET, NEW_WALLET)
    player.press(Verb.BIG_LEFT, source=NUMBER_PAD)
    assert (player.house.wallet(1), player.house.wallet(2)) == (NEW_WALLET, NEW_WALLET - CHIP)


def test_the_pointer_cannot_press_another_seats_button():
    player = open_a_duel(pair("duel"), MAIN_KEYS, NUMBER_PAD)
    theirs = [button for button in player.cabinet.top.focus_of(2).buttons if button.seat == 2]
    assert theirs
    for button in theirs:
        player.press(at=button.rect.centre, source=POINTER)
        player.wait(ARMING_MS)
    assert (player.house.wallet(2), player.view.seat(2).chip, player.view.seat(2).ready) == (NEW_WALLET, CHIP, False)


def test_someone_who_joins_during_a_play_waits_for_its_end_and_spends_nothing_meanwhile():
    player = open_a_duel(Player("duel"), MAIN_KEYS)
    player.press(Verb.JOIN, source=NUMBER_PAD)
    player.wait(ARMING_MS)
    player.press(Verb.BIG_LEFT, source=NUMBER_PAD)
    assert "Clover will join after this play" in player.text
    assert (seats(player), player.house.wallet(1)) == ([1], NEW_WALLET)
    player.wait_until(lambda view: view.shared, bot=True, frame_ms=100)
    assert (player.view.phase, seats(player)) == ("lobby", [1, 2])


def test_back_takes_back_a_join_that_is_waiting():
    player = open_a_duel(Player("duel"), MAIN_KEYS)
    player.press(Verb.JOIN, source=NUMBER_PAD)
    player.press(Verb.BACK, source=NUMBER_PAD)
    assert (player.cabinet.services.party.shared, player.cabinet.overlays) == (False, [])


def test_add_player_shows_the_free_keys_and_closes_when_one_is_held():
    player = with_free_keys(Player("tower"), DOT, JoinKey("Start", "a pad"))
    player.press(Verb.BACK)
    player.click("Add player")
    assert "Hold Start on a pad for a second" in player.text
    player.press(Verb.JOIN, source=NUMBER_PAD)
    assert (seats(player), player.cabinet.overlays) == ([1, 2], [])


def test_a_fifth_player_is_offered_nothing():
    player = with_free_keys(Player(seats=4), DOT)
    player.press(Verb.JOIN, source=NUMBER_PAD)
    assert "to join" not in player.text
    player.press(Verb.BACK)
    assert "Add player" not in choices(player)


def test_only_the_seat_that_paused_can_choose_but_anyone_can_resume():
    player = pair("duel")
    player.press(Verb.BACK, source=NUMBER_PAD)
    assert "Clover paused" in player.text
    player.press(control="Leave", source=MAIN_KEYS)
    assert seats(player) == [1, 2]
    player.press(Verb.BACK, source=MAIN_KEYS)
    assert not player.cabinet.overlays


def test_nobody_can_take_the_others_to_another_game_while_money_is_on_the_table():
    player = open_a_duel(pair("duel"), MAIN_KEYS, NUMBER_PAD)
    player.press(Verb.BACK, source=NUMBER_PAD)
    assert "Another game" in choices(player)
    player.press(Verb.BACK, source=NUMBER_PAD)
    player.wait(ARMING_MS)
    player.press(Verb.BIG_LEFT, source=MAIN_KEYS)
    player.press(Verb.BACK, source=NUMBER_PAD)
    assert "Another game" not in choices(player)


@pytest.mark.parametrize(("leaver", "source"), [(1, MAIN_KEYS), (2, NUMBER_PAD)])
def test_a_guests_wallet_is_retired_after_the_play_that_they_left_and_the_owners_is_kept(leaver, source):
    player = open_a_duel(pair("duel"), MAIN_KEYS, NUMBER_PAD)
    player.press(Verb.BIG_LEFT, source=source)
    player.press(Verb.BACK, source=source)
    player.press(control="Leave", source=source)
    assert (player.view.phase, player.house.wallet(leaver)) == ("bet", NEW_WALLET - CHIP)
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=100)
    [bet] = [bet for bet in player.view.receipt.bets if bet["seat"] == leaver]
    player.wait_until(lambda view: not view.shared, bot=True, frame_ms=100)
    assert seats(player) == [3 - leaver]
    assert player.house.wallet(leaver) == NEW_WALLET + (bet["paid"] - CHIP if leaver == 1 else 0)


def test_the_player_who_is_left_alone_has_every_device_again():
    player = pair("duel")
    player.leave_seat(1)
    player.wait(COOLDOWN_MS, frame_ms=1000)
    open_a_duel(player, MAIN_KEYS).press(Verb.BIG_LEFT, source=MAIN_KEYS)
    assert (player.house.wallet(1), player.house.wallet(2)) == (NEW_WALLET, NEW_WALLET - CHIP)


def test_a_seat_that_has_run_out_is_offered_a_wallet_that_only_it_can_take():
    player = Player(seats=2, house=left_with(999))
    player.press(seat=2)
    player.wait_until(lambda _: player.cabinet.overlays and player.cabinet.takes_input)
    assert "Heart is out of credits" in player.text
    player.press(seat=2)
    assert player.house.wallet(1) == 999
    player.press(seat=1)
    player.wait(600)
    assert ([seat.wallet for seat in player.view.seats], player.cabinet.overlays) == ([NEW_WALLET] * 2, [])


def test_in_a_game_for_one_the_first_seat_plays_and_the_game_ends_when_it_leaves():
    games = {name: replace(game, shared=False) for name, game in find_games().items()}
    player = open_a_duel(pair("duel", games=games), MAIN_KEYS)
    player.press(Verb.BIG_LEFT, source=NUMBER_PAD)
    assert (player.view.shared, player.view.money_on_table) == (False, False)
    player.leave_seat(1)
    player.wait(600)
    assert player.view.wallets == ((2, NEW_WALLET),)


@pytest.mark.parametrize("place", [None, *find_games()])
@pytest.mark.parametrize("company", [1, 3])
def test_the_pause_menu_and_add_player_are_legible_on_every_shape_of_screen(place, company):
    player = with_free_keys(Player(place, seats=company), DOT, JoinKey("Start", "a pad"))
    for press in ({"verb": Verb.AIM}, {"verb": Verb.BACK}, {"control": "Add player"}):
        player.press(**press)
        for size in SCREEN_SHAPES.values():
            player.resize(size)
            assert legibility_faults(player.cabinet) == []
