"""Choosing a game in the menu."""

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player


def entered(player):
    player.wait(600)
    return player.cabinet.root.game.id


@pytest.mark.parametrize("shape", SCREEN_SHAPES)
def test_the_arrows_show_each_booths_pitch_and_return(shape):
    player = Player(size=SCREEN_SHAPES[shape])
    for game in find_games().values():
        assert game.pitch in player.text
        assert game.honest_return in player.text
        assert legibility_faults(player.cabinet) == []
        player.press(Verb.RIGHT)


def test_enter_goes_into_the_chosen_game_and_leaving_comes_back_to_its_booth():
    player = Player()
    player.press(Verb.RIGHT)
    player.press()
    assert entered(player) == "moles"
    player.press(Verb.BACK)
    player.click("Leave")
    player.wait(600)
    assert player.focus == "moles"


def test_the_pointer_chooses_a_booth_by_resting_on_it():
    player = Player(worlds=True)
    booth = next(button for button in player.cabinet.top.focus.buttons if button.id == "tower")
    player.press(Verb.AIM, at=booth.rect.centre)
    assert find_games()["tower"].pitch in player.text
    player.click("play")
    assert entered(player) == "tower"


def test_on_a_tall_screen_a_tap_brings_a_neighbour_round():
    player = Player(size=SCREEN_SHAPES["9:16"])
    player.click("Previous")
    player.click("play")
    assert entered(player) == "tower"


def test_a_second_press_during_the_move_reaches_nothing():
    player = Player()
    for _ in range(10):
        player.press()
    assert entered(player) == "duel"
    assert player.view.phase == "lobby"


def test_a_booth_shows_its_best_score():
    player = Player("tower")
    player.wait_until(lambda view: view.wants_stake and view.player.armed)
    player.press()
    player.wait_until(lambda view: view.phase == "hold")
    player.press(Verb.BACK)
    player.click("Leave")
    player.wait(600)
    assert "Best: rung 1" in player.text


def test_right_from_the_last_booth_goes_round_to_the_first():
    player = Player(worlds=True)
    for _ in find_games():
        player.press(Verb.RIGHT)
    player.press()
    assert entered(player) == "duel"


def test_play_shows_its_key_only_while_that_key_would_play():
    def shows_its_key():
        return next(button.cap for button in player.cabinet.top.focus.buttons if button.id == "play")

    player = Player()
    assert shows_its_key()
    player.press(Verb.UP)
    assert player.focus.startswith("cabinet.")
    assert not shows_its_key()
