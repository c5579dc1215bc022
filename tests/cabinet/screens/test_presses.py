"""The press guard, as eager players meet it in every game."""

import pytest

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.testing import Player
from fairground_dice import GAME as DICE

GAMES = ("duel", "moles", "tower")


def tap(player, ms, *intents):
    """Five times a second."""
    for _ in range(ms // 200):
        player.send(*intents)
        player.wait(180, 60)


def dice_result():
    player = Player(DICE)
    player.wait_until(lambda view: view.receipt, bot=True)
    player.wait(2000, 100)
    return player


def place_of(player, control):
    return player.cabinet.top.focus.named(control).rect


@pytest.mark.parametrize("game", GAMES)
def test_tapping_the_right_big_button_plays_a_whole_game_and_starts_the_next(game):
    player = Player(game, seed=11)
    for _ in range(900):
        tap(player, 200, Intent(Verb.BIG_RIGHT))
        if player.view.promise.nonce == 2 and player.view.money_on_table:
            return
    pytest.fail(f"Stuck at {player.view.phase}.")


def test_one_pull_at_300_ms_is_made_at_400():
    player = Player("tower", seed=593)
    player.wait_until(lambda view: view.wants_stake)
    player.press(Verb.BIG_RIGHT)
    player.wait_until(lambda view: view.phase == "hold", frame_ms=10)
    player.wait(290, 10)
    player.press(Verb.BIG_RIGHT)
    player.wait_until(lambda view: view.phase == "pull", frame_ms=10, limit_ms=120)


def test_each_seat_keeps_its_own_press_and_the_latest_counts():
    player = Player("duel", seats=2)
    player.send(Intent(Verb.BIG_LEFT, 1), Intent(Verb.BIG_LEFT, 2))
    player.wait_until(lambda view: view.phase == "bet")
    player.send(Intent(Verb.BIG_LEFT, 1), Intent(Verb.BIG_LEFT, 2), Intent(Verb.BIG_RIGHT, 2))
    player.wait(500)
    assert {wager.seat: wager.face for wager in player.view.wagers} == {1: "sun", 2: "moon"}


def test_the_button_fills_and_enter_on_it_is_not_kept():
    player = dice_result()
    player.press()
    player.wait(180)
    assert player.cabinet.top.focus.button.fill == pytest.approx(0.5)
    player.press()
    player.wait(2000, 100)
    assert player.view.wants_stake


def test_slow_frames_do_not_turn_a_burst_of_enter_into_a_bet():
    player = dice_result()
    for frames_between_taps in (2, 2, 1, 2):
        player.send(Intent(Verb.PRESS), ms=100)
        player.wait(100 * frames_between_taps, 100)
    assert player.view.wants_stake


def test_a_press_is_not_carried_through_a_pause():
    player = dice_result()
    player.press()
    player.press(Verb.BIG_LEFT)
    player.press(Verb.BACK)
    player.press(Verb.BACK)
    player.wait(2000, 100)
    assert player.view.wants_stake


def test_a_finger_that_goes_on_does_not_run_into_the_bet_that_appears_under_it():
    player = dice_result()
    finger = Intent(Verb.PRESS, at=place_of(player, "again").centre)
    tap(player, 1400, finger)
    assert place_of(player, "high").holds(finger.at)
    assert player.view.wants_stake
    tap(player, 600, finger)
    assert player.view.side == "high"
    assert player.view.money_on_table


def test_a_finger_that_moves_to_another_button_is_deliberate():
    player = dice_result()
    player.click("again")
    player.click("low")
    player.wait(460)
    assert (player.view.side, player.view.money_on_table) == ("low", True)


def test_moving_the_focus_does_not_delay_enter():
    player = dice_result()
    player.press()
    player.wait(340)
    player.press(Verb.RIGHT)
    player.wait(60)
    player.press()
    assert player.view.money_on_table


def test_a_big_button_goes_on_only_from_a_result_that_has_shown_for_a_second():
    player = Player(DICE)
    player.wait_until(lambda view: view.receipt, bot=True)
    tap(player, 800, Intent(Verb.BIG_LEFT))
    assert player.view.phase == "result"
    tap(player, 400, Intent(Verb.BIG_LEFT))
    assert player.view.phase == "bet"
    assert player.house.wallet(1) != NEW_WALLET


def test_another_game_and_the_seal_are_answered_by_the_cabinet():
    player = dice_result()
    assert "Receipt" in player.text
    player.click("cabinet.seal")
    player.wait(200)
    player.click("record")
    assert player.view.receipt.secret[:8] in player.text
    player.press(Verb.BACK)
    player.click("cabinet.another-game")
    player.wait(400)
    assert not hasattr(player.cabinet.root, "game")
