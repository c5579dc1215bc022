"""The mouse and fingers."""

import pygame
import pytest

from cabinet.contract.intents import InputMode, Intent, Verb


@pytest.mark.parametrize("mode", InputMode)
def test_the_mouse_aims_and_presses_at_the_centre_of_its_pixel(new_player, mode):
    player = new_player(mode=mode)
    assert player.send(pygame.MOUSEMOTION, pos=(0, 0)) == [Intent(Verb.AIM, at=(5, 5))]
    assert player.send(pygame.MOUSEBUTTONDOWN, pos=(199, 99), button=1) == [Intent(Verb.PRESS, at=(1995, 995))]
    assert player.send(pygame.MOUSEBUTTONUP, pos=(199, 99), button=1) == []


def test_a_window_that_appears_under_a_resting_mouse_keeps_its_focus(player):
    assert player.send(pygame.MOUSEMOTION, pos=(50, 50), rel=(0, 0)) == []
    assert not player.devices.labels.keys.pointing


@pytest.mark.parametrize("button", [pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE, pygame.BUTTON_WHEELUP])
def test_only_the_main_button_presses(player, button):
    assert player.send(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=button) == []


def test_the_wheel_moves_the_focus_but_not_among_the_holes(player):
    turns = [player.send(pygame.MOUSEWHEEL, y=y) for y in (1, 0, -3)]
    assert turns == [[Intent(Verb.UP)], [], [Intent(Verb.DOWN)]]
    player.mode = InputMode.HOLES
    assert player.send(pygame.MOUSEWHEEL, y=1) == []


def test_one_touch_is_one_press_and_a_second_finger_is_another(player):
    assert player.send(pygame.MOUSEMOTION, pos=(50, 50), touch=True) == []
    assert player.send(pygame.MOUSEBUTTONDOWN, pos=(50, 50), button=1, touch=True) == []
    assert player.send(pygame.FINGERDOWN, touch_id=7, finger_id=1, x=0.25, y=0.5) == [Intent(Verb.PRESS, at=(500, 500))]
    assert player.send(pygame.FINGERDOWN, touch_id=7, finger_id=2, x=0.75, y=0.5) == [
        Intent(Verb.PRESS, at=(1500, 500))
    ]
    assert player.send(pygame.FINGERMOTION, touch_id=7, finger_id=2, x=0.8, y=0.5) == [Intent(Verb.AIM, at=(1600, 500))]


def test_a_finger_that_stays_down_silences_the_mouse_only_where_it_is(player):
    player.send(pygame.FINGERDOWN, touch_id=7, finger_id=1, x=0.25, y=0.5)
    assert player.send(pygame.MOUSEBUTTONDOWN, pos=(49, 50), button=1, touch=False) == []
    player.send(pygame.FINGERMOTION, touch_id=7, finger_id=1, x=0.5, y=0.5)
    assert player.send(pygame.MOUSEMOTION, pos=(100, 50), touch=False) == []
    assert player.send(pygame.MOUSEBUTTONDOWN, pos=(49, 50), button=1) == [Intent(Verb.PRESS, at=(495, 505))]


def test_a_finger_on_a_trackpad_is_not_a_touch(player):
    assert player.send(pygame.FINGERDOWN, touch_id=-1, x=0.5, y=0.5) == []


def test_a_finger_hides_the_key_labels_and_the_mouse_brings_back_the_keyboards(player):
    def shown():
        keys = player.devices.labels.keys
        return keys.pointing, keys.hint(Verb.BIG_LEFT), keys.holes[0]

    player.tap("KP_8")
    assert shown() == (False, "Num 1", "7")
    player.send(pygame.FINGERDOWN, touch_id=7, finger_id=2, x=0.5, y=0.5)
    player.send(pygame.MOUSEMOTION, pos=(100, 50), touch=True)
    assert shown() == (True, "", "")
    player.send(pygame.FINGERUP, touch_id=7, finger_id=2, x=0.5, y=0.5)
    player.send(pygame.MOUSEMOTION, pos=(100, 50), touch=False)
    assert shown() == (True, "Z", "Q")
