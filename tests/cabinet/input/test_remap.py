"""Tests controls that the operator has rebound."""

import pygame

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.settings.controls import KEYS


def test_keys_are_named_by_their_scancodes():
    names = {"A": "a", "0": "0", "RETURN": "enter", "RIGHTBRACKET": "]", "SLASH": "/", "F12": "f12", "PAUSE": "pause"}
    names |= {"UP": "up", "KP_ENTER": "num enter", "KP_PERIOD": "num .", "LCTRL": "left ctrl", "RALT": "right alt"}
    assert {key: KEYS[getattr(pygame, f"KSCAN_{key}")].removeprefix("key ") for key in names} == names
    assert len(set(KEYS)) == len(KEYS)


def test_a_remapped_key_gives_up_its_old_job_and_is_shown_on_the_buttons(player):
    player.set("controls.big_left", ["key c", "key num 3"])
    assert player.tap("KP_3") + player.tap("Z") + player.tap("C") == [Intent(Verb.BIG_LEFT)] * 3
    assert (player.devices.labels.keys.hint(Verb.BIG_LEFT), player.devices.labels.keys.hint(Verb.BIG_RIGHT)) == (
        "C",
        "",
    )
    player.mode = InputMode.HOLES
    assert player.tap("C") + player.tap("KP_3") == [Intent(Verb.HOLE, hole=8)] * 2


def test_a_hole_can_have_a_key_that_does_something_else_between_rounds(player):
    player.set("controls.hole_1", ["key f", "key num 8"])
    assert player.tap("F") + player.tap("KP_8") == [Intent(Verb.FAIRNESS), Intent(Verb.UP)]
    player.mode = InputMode.HOLES
    assert player.tap("KP_8") + player.tap("F") == [Intent(Verb.HOLE, hole=0)] * 2
    assert player.devices.labels.keys.holes[0] == "F"


def test_a_coin_key_is_never_a_hole(player):
    player.set("controls.coin", ["key s"])
    player.mode = InputMode.HOLES
    assert player.tap("S") == [Intent(Verb.COIN)]


def test_a_panel_wired_to_letters_leans_swings_and_works_a_text_field(player):
    player.set("input.profile", "panel")
    player.set("controls.up", ["key r"])
    player.set("controls.press", ["key a"])
    player.mode = InputMode.HOLES
    assert player.hold("R") + player.tap("A") == [Intent(Verb.AIM, hole=1), Intent(Verb.HOLE, hole=1)]
    player.mode = InputMode.TEXT
    assert player.tap("A", text="a") == [Intent(Verb.PRESS)]


def test_a_modifier_that_is_made_a_button_spoils_no_other(player):
    player.set("controls.big_right", ["key right ctrl"])
    assert player.hold("RCTRL", pygame.KMOD_RCTRL) == [Intent(Verb.BIG_RIGHT)]
    assert player.tap("Z", pygame.KMOD_RCTRL) == [Intent(Verb.BIG_LEFT)]


def test_under_test_every_key_says_only_its_name(player):
    player.mode = InputMode.CONTROLS
    for key, name in (("ESCAPE", "key esc"), ("F11", "key f11"), ("K", "key k")):
        said = player.hold(key) + player.wait(3000) + player.release(key)
        assert said == [Intent(Verb.CONTROL, text=name, level=level) for level in (1, 0)]
