"""Long presses."""

import pygame
import pytest

from cabinet.contract.intents import InputMode, Intent, Verb

VOICE = Intent(Verb.VOICE, held=True)


def touch(player, kind, finger, x=0.5, y=0.5):
    return player.send(kind, touch_id=7, finger_id=finger, x=x, y=y)


@pytest.mark.parametrize("mode", [InputMode.NAVIGATE, InputMode.HOLES, InputMode.TEXT])
@pytest.mark.parametrize(("profile", "key"), [("keyboard", "ESCAPE"), ("keyboard", "KP_0"), ("panel", "LALT")])
def test_back_held_for_two_seconds_switches_the_voice_once(new_player, mode, profile, key):
    player = new_player(profile, mode)
    assert [intent.verb for intent in player.hold(key) + player.wait(1990)] == [Verb.BACK]
    assert player.wait(20) == [VOICE]
    assert player.wait(9000) == []


def test_among_the_holes_the_number_pads_0_pauses_only_when_held(player):
    player.mode = InputMode.HOLES
    for _ in range(5):
        assert player.hold("KP_0") + player.wait(400) + player.release("KP_0") == []
    assert player.hold("KP_0") + player.wait(520) == [Intent(Verb.BACK, held=True)]
    player.mode = InputMode.NAVIGATE
    assert player.wait(1000) + player.release("KP_0") + player.wait(3000) == []


def test_a_held_0_does_not_resume_a_round_that_another_player_has_paused(player):
    player.mode = InputMode.HOLES
    assert player.hold("KP_0") + player.wait(300) + player.tap("ESCAPE") == [Intent(Verb.BACK)]
    player.mode = InputMode.NAVIGATE
    assert player.wait(1000) == []


def test_the_operators_key_speaks_at_once_and_again_after_three_seconds(player):
    assert player.hold("F2") + player.wait(2990) == [Intent(Verb.OPERATOR)]
    assert player.wait(20) == [Intent(Verb.OPERATOR, held=True)]


def test_taps_do_not_add_up_to_a_hold(player):
    for _ in range(5):
        assert player.hold("F2") + player.wait(2000) + player.release("F2") == [Intent(Verb.OPERATOR)]


def test_a_stall_before_the_press_is_not_part_of_the_hold(player):
    player.hold("F2")
    assert player.wait(5000, frame_ms=5000) == []


def test_a_key_that_was_down_when_the_window_lost_the_focus_is_not_held(player):
    player.hold("F2")
    player.send(pygame.WINDOWFOCUSLOST)
    assert player.wait(5000) == []


@pytest.mark.parametrize(("x", "y"), [(0.01, 0.02), (0.99, 0.02), (0.01, 0.98), (0.95, 0.9)])
def test_a_long_touch_in_any_corner_asks_for_the_operator(player, x, y):
    (press,) = touch(player, pygame.FINGERDOWN, 1, x, y)
    assert player.wait(2990) == []
    assert player.wait(20) == [Intent(Verb.OPERATOR, at=press.at, held=True)]


@pytest.mark.parametrize(("x", "y"), [(0.5, 0.5), (0.01, 0.5), (0.1, 0.01)])
def test_a_long_touch_elsewhere_does_not(player, x, y):
    touch(player, pygame.FINGERDOWN, 1, x, y)
    assert player.wait(5000) == []


@pytest.mark.parametrize("kind", [pygame.FINGERMOTION, pygame.FINGERUP])
def test_nor_does_a_finger_that_leaves_the_corner(player, kind):
    touch(player, pygame.FINGERDOWN, 1, 0, 0)
    touch(player, kind, 1)
    assert player.wait(5000) == []


def test_two_fingers_switch_the_voice_and_a_whole_hand_does_not(player):
    touch(player, pygame.FINGERDOWN, 1, 0, 0)
    touch(player, pygame.FINGERDOWN, 2)
    assert player.wait(5000) == [VOICE]
    touch(player, pygame.FINGERDOWN, 3)
    assert player.wait(5000) == []


@pytest.mark.parametrize("mode", InputMode)
@pytest.mark.parametrize("modifiers", [0, pygame.KMOD_LCTRL])
def test_a_coin_counts_whatever_is_on_screen_and_types_nothing(player, mode, modifiers):
    player.set("kiosk.free_play", False)
    player.mode = mode
    verbs = [intent.verb for intent in player.tap("5", modifiers, text="5")]
    assert [verb for verb in verbs if verb is not Verb.CONTROL] == [Verb.COIN]


def test_under_free_play_the_coin_key_types_its_digit(player):
    player.mode = InputMode.TEXT
    assert player.tap("5", text="5") == [Intent(Verb.TYPE, text="5")]
