"""Key events in, intents out."""

import pygame
import pytest

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.keys import KEYBOARD

ANY_PROFILE = {
    Verb.UP: "UP KP_8",
    Verb.LEFT: "LEFT KP_4",
    Verb.RIGHT: "RIGHT KP_6",
    Verb.DOWN: "DOWN KP_2",
    Verb.NEXT: "TAB",
    Verb.PRESS: "RETURN KP_ENTER",
    Verb.BACK: "ESCAPE BACKSPACE KP_0",
    Verb.BIG_LEFT: "KP_1",
    Verb.BIG_RIGHT: "KP_3",
    Verb.CHIP_DOWN: "KP_MINUS",
    Verb.CHIP_UP: "KP_PLUS",
    Verb.HELP: "F1 KP_DIVIDE",
    Verb.FAIRNESS: "F3 KP_MULTIPLY",
    Verb.FULLSCREEN: "F11",
    Verb.MUTE: "M",
    Verb.PICTURE: "F12",
    Verb.COIN: "5",
    Verb.OPERATOR: "F2",
    Verb.OPTION_BEFORE: "KP_7",
    Verb.OPTION_AFTER: "KP_9",
}
BY_PROFILE = {
    "keyboard": {
        Verb.UP: "W",
        Verb.LEFT: "A",
        Verb.RIGHT: "D",
        Verb.DOWN: "S X",
        Verb.PRESS: "SPACE",
        Verb.BIG_LEFT: "Z",
        Verb.BIG_RIGHT: "C",
        Verb.CHIP_DOWN: "Q",
        Verb.CHIP_UP: "E",
        Verb.HELP: "R",
        Verb.FAIRNESS: "F",
        Verb.VOICE: "V",
        Verb.LANGUAGE: "L",
        Verb.OPTION_1: "1",
        Verb.OPTION_2: "2",
        Verb.OPTION_3: "3",
    },
    "panel": {
        Verb.UP: "R",
        Verb.LEFT: "D",
        Verb.RIGHT: "G",
        Verb.DOWN: "F",
        Verb.PRESS: "LCTRL A",
        Verb.BACK: "LALT S",
        Verb.BIG_LEFT: "SPACE Q",
        Verb.BIG_RIGHT: "LSHIFT W",
        Verb.CHIP_DOWN: "Z I",
        Verb.CHIP_UP: "X K",
        Verb.COIN: "6",
    },
}
EVERY_KEY = [name.removeprefix("KSCAN_") for name in dir(pygame) if name.startswith("KSCAN_")]


def scancode(key):
    return getattr(pygame, f"KSCAN_{key}")


@pytest.mark.parametrize("profile", BY_PROFILE)
def test_each_key_does_its_job_and_no_other_key_does_anything(new_player, profile):
    player = new_player(profile)
    expected = {
        scancode(key): [Intent(verb)]
        for table in (ANY_PROFILE, BY_PROFILE[profile])
        for verb, keys in table.items()
        for key in keys.split()
    }
    assert {scancode(key): intents for key in EVERY_KEY if (intents := player.tap(key))} == expected


def test_shift_tab_goes_back_one(player):
    assert player.tap("TAB", pygame.KMOD_LSHIFT) == [Intent(Verb.PREVIOUS)]


@pytest.mark.parametrize("mode", [InputMode.NAVIGATE, InputMode.HOLES, InputMode.TEXT])
@pytest.mark.parametrize(("key", "alt"), [("RETURN", pygame.KMOD_LALT), ("KP_ENTER", pygame.KMOD_RALT)])
def test_alt_enter_is_only_fullscreen(new_player, mode, key, alt):
    assert new_player(mode=mode).tap(key, alt) == [Intent(Verb.FULLSCREEN)]


def test_the_systems_shortcuts_place_no_bet(player):
    assert player.tap("C", pygame.KMOD_LCTRL) + player.tap("Z", pygame.KMOD_LGUI) == []
    assert player.tap("TAB", pygame.KMOD_LALT) == []
    assert player.tap("C", pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_LSHIFT) == [Intent(Verb.BIG_RIGHT)]


def test_a_panels_buttons_work_together_though_they_are_ctrl_and_alt(new_player):
    player = new_player("panel")
    assert player.hold("LCTRL", pygame.KMOD_LCTRL) == [Intent(Verb.PRESS)]
    assert player.hold("SPACE", pygame.KMOD_LCTRL | pygame.KMOD_LALT) == [Intent(Verb.BIG_LEFT)]


@pytest.mark.parametrize("num_lock", [0, pygame.KMOD_NUM])
def test_both_sets_of_hole_keys_work_at_once(new_player, num_lock):
    player = new_player(mode=InputMode.HOLES)
    for hole, (letter, digit) in enumerate(zip("QWEASDZXC", "789456123", strict=True)):
        swings = player.hold(letter, num_lock) + player.hold(f"KP_{digit}", num_lock)
        assert swings == [Intent(Verb.HOLE, hole=hole)] * 2


def test_a_held_key_is_one_swing(new_player):
    player = new_player(mode=InputMode.HOLES)
    assert player.hold("W") + player.hold("W") + player.wait(2000) == [Intent(Verb.HOLE, hole=1)]


@pytest.mark.parametrize(("profile", "more"), [("keyboard", {Verb.VOICE}), ("panel", {Verb.AIM})])
def test_among_the_holes_little_else_is_live(new_player, profile, more):
    player = new_player(profile, InputMode.HOLES)
    verbs = {intent.verb for key in EVERY_KEY for intent in player.tap(key)}
    at_any_time = {Verb.FULLSCREEN, Verb.MUTE, Verb.PICTURE, Verb.COIN, Verb.OPERATOR}
    assert verbs == {Verb.HOLE, Verb.BACK} | at_any_time | more


def test_a_panel_leans_toward_a_hole_and_swings(new_player):
    player = new_player("panel", InputMode.HOLES)
    assert player.hold("UP") + player.hold("RIGHT") == [Intent(Verb.AIM, hole=1), Intent(Verb.AIM, hole=2)]
    assert player.tap("LCTRL", pygame.KMOD_LCTRL) == [Intent(Verb.HOLE, hole=2)]
    assert player.release("UP") + player.release("RIGHT") == [Intent(Verb.AIM, hole=5), Intent(Verb.AIM, hole=4)]
    assert player.tap("LCTRL", pygame.KMOD_LCTRL) == [Intent(Verb.HOLE, hole=4)]


@pytest.mark.parametrize("frame_ms", [5, 20, 50])
def test_a_held_direction_repeats_after_a_pause_at_any_frame_rate(player, frame_ms):
    player.hold("S")
    assert player.wait(350, frame_ms) == []
    assert player.wait(1000, frame_ms) == [Intent(Verb.DOWN)] * 11
    player.release("S")
    assert player.wait(1000) == []


def test_a_stall_repeats_once(player):
    player.hold("S")
    assert player.wait(5000, frame_ms=5000) + player.wait(10) == [Intent(Verb.DOWN)]


@pytest.mark.parametrize("profile", BY_PROFILE)
@pytest.mark.parametrize("mode", [InputMode.NAVIGATE, InputMode.HOLES, InputMode.TEXT])
def test_only_focus_moves_and_erase_ever_repeat(new_player, profile, mode):
    player, repeated = new_player(profile, mode), set()
    for key in EVERY_KEY:
        player.hold(key)
        repeated |= {intent.verb for intent in player.hold(key) + player.wait(1000, frame_ms=500) if not intent.held}
        player.release(key)
    moves = {Verb.UP, Verb.DOWN, Verb.LEFT, Verb.RIGHT, Verb.NEXT}
    assert repeated == {InputMode.NAVIGATE: moves, InputMode.HOLES: set(), InputMode.TEXT: moves | {Verb.ERASE}}[mode]


def test_a_repeat_does_not_outlive_its_mode(new_player):
    player = new_player(mode=InputMode.TEXT)
    player.hold("BACKSPACE")
    player.mode = InputMode.NAVIGATE
    assert player.wait(1000) == []


def test_keys_held_when_the_focus_goes_are_forgotten(player):
    player.hold("S")
    player.send(pygame.WINDOWFOCUSLOST)
    assert player.wait(1000) == []
    assert player.hold("S") == [Intent(Verb.DOWN)]


def test_in_a_text_field_letters_type_and_the_rest_still_navigates(new_player):
    player = new_player(mode=InputMode.TEXT)
    for key, text in [("M", "m"), ("M", "m"), ("Z", "w"), ("SPACE", " "), ("2", "é")]:
        assert player.tap(key, text=text) == [Intent(Verb.TYPE, text=text)]
    assert player.tap("KP_4", pygame.KMOD_NUM, text="4") == [Intent(Verb.LEFT)]
    others = [player.tap(key) for key in ("BACKSPACE", "UP", "RETURN", "ESCAPE")]
    assert others == [[Intent(verb)] for verb in (Verb.ERASE, Verb.UP, Verb.PRESS, Verb.BACK)]


def test_text_from_an_input_method_needs_no_key(new_player):
    player = new_player(mode=InputMode.TEXT)
    assert [player.send(pygame.TEXTINPUT, text="福") for _ in range(2)] == [[Intent(Verb.TYPE, text="福")]] * 2


def test_a_held_letter_types_once(new_player):
    player = new_player(mode=InputMode.TEXT)
    player.hold("A")
    assert [len(player.send(pygame.TEXTINPUT, text="a")) for _ in range(3)] == [1, 0, 0]


def test_the_space_that_opens_a_text_field_is_not_typed_into_it(player):
    assert player.hold("SPACE") == [Intent(Verb.PRESS)]
    player.mode = InputMode.TEXT
    assert player.send(pygame.TEXTINPUT, text=" ") == []


def test_labels_follow_the_keys_last_used(player):
    assert (dict(player.devices.labels.keys.hints), player.devices.labels.keys.holes) == (
        dict(KEYBOARD.hints),
        KEYBOARD.holes,
    )
    player.tap("KP_8")
    keys = player.devices.labels.keys
    assert [keys.hint(verb) for verb in (Verb.BIG_LEFT, Verb.CHIP_DOWN, Verb.PRESS)] == ["Num 1", "Num −", "Enter"]
    assert keys.holes == tuple("789456123")
    player.tap("UP")
    assert player.devices.labels.keys.hint(Verb.BIG_LEFT) == "Z"


def test_a_panel_has_labels_of_its_own(new_player):
    keys = new_player("panel").devices.labels.keys
    assert [keys.hint(verb) for verb in (Verb.PRESS, Verb.BIG_RIGHT, Verb.HOLE)] == [
        "Top left button",
        "Bottom left button",
        "Top left button",
    ]
    assert keys.holes == ("",) * 9


def test_in_a_field_of_digits_the_number_pads_label_for_back_is_the_key_that_goes_back(player):
    player.tap("KP_8")
    for mode, label in ((InputMode.DIGITS, "Num −"), (InputMode.NAVIGATE, "Num 0")):
        player.devices.set_mode(mode)
        assert player.devices.labels.keys.hint(Verb.BACK) == label
