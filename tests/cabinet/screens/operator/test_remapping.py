"""Remapping a control by pressing it."""

import pytest

from cabinet.contract.intents import Verb
from cabinet.settings.schema import ControlSettings
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES


@pytest.fixture
def operator(operator):
    operator.go("Controls", "Remap the controls")
    return operator


def test_a_free_key_takes_the_job_at_once_and_is_saved(operator):
    operator.go("back")
    operator.tap("K")
    assert (operator.title, operator.saved.controls) == ("Remap", ControlSettings(back=("key k",)))
    operator.tap("K")
    assert operator.title == "Controls"


def test_so_does_a_button_of_an_encoder(operator):
    operator.go("coin")
    operator.press(Verb.CONTROL, text="axis 3+", level=0.2)
    operator.press(Verb.CONTROL, text="button 9", level=1)
    assert operator.saved.controls == ControlSettings(coin=("button 9",))


def test_a_conflict_is_named_and_changes_nothing_until_it_is_answered(operator):
    operator.go("big_left")
    operator.tap("C")
    assert "C is already “Right big button”." in operator.text
    operator.tap("RETURN")
    assert (operator.title, operator.saved.controls) == ("Remap", ControlSettings())


def test_a_key_that_would_stop_being_a_hole_is_said_to(operator):
    operator.go("coin")
    operator.tap("S")
    assert "S is already “Down” and “Middle hole”." in operator.text
    operator.answer("Use it for “Coin”")
    assert operator.saved.controls == ControlSettings(coin=("key s",))


def test_swapping_twice_leaves_no_trace(operator):
    operator.go("big_left")
    operator.tap("C")
    operator.answer("Swap it with Z")
    assert operator.saved.controls == ControlSettings(big_left=("key c",), big_right=("key z",))
    operator.go("big_left")
    operator.tap("Z")
    operator.answer("Swap it with C")
    assert operator.saved.controls == ControlSettings()


@pytest.mark.parametrize("key", ["F2", "RETURN", "TAB"])
def test_the_keys_that_reach_this_menu_keep_their_jobs(operator, key):
    operator.go("coin")
    operator.tap(key)
    assert "always keeps its job" in operator.text
    operator.tap("ESCAPE")
    assert (operator.title, operator.saved.controls) == ("Remap", ControlSettings())


def test_waiting_gives_up(operator):
    operator.go("coin")
    operator.linger(8100)
    assert operator.title == "Remap"


def test_a_hole_takes_a_key_that_is_idle_during_a_round_but_not_the_pause(operator):
    operator.go("close", "Remap the nine holes", "hole_5")
    operator.tap("BACKSPACE")
    assert "Backspace is needed for “Back”" in operator.text
    operator.tap("SPACE")
    assert operator.saved.controls == ControlSettings(hole_5=("key space",))


def test_there_is_a_way_back_to_the_usual_controls(operator):
    operator.go("up")
    operator.tap("K")
    operator.go("close", "Back to the usual controls")
    operator.answer("Undo it")
    assert operator.saved.controls == operator.settings.controls == ControlSettings()


PANEL = '[input]\nprofile = "panel"'


def test_panel_2_takes_a_key_from_panel_1_only_when_told_to_and_never_a_pads(new_operator):
    operator = new_operator(PANEL)
    operator.go("Controls", "Remap panel 2", "second_join")
    operator.press(Verb.CONTROL, text="pad select", level=1)
    assert "Each pad is a player of its own" in operator.text
    operator.tap("1")
    assert "1 is already “Join”." in operator.text
    operator.answer("Swap it with 2")
    assert operator.saved.controls == ControlSettings(join=("key 2",), second_join=("key 1",))


def test_a_key_of_panel_2_that_is_made_a_hole_is_said_to_be_lost(new_operator):
    operator = new_operator(PANEL)
    operator.go("Controls", "Remap the nine holes", "hole_1")
    operator.tap("Q")
    assert "Q is already “Panel 2: Left big button”." in operator.text
    operator.answer("Use it for “Top left hole”")
    assert operator.saved.controls == ControlSettings(hole_1=("key q",))


@pytest.mark.parametrize("shape", ["4:3", "9:16"])
def test_the_input_test_ticks_off_each_panel_by_itself(new_operator, shape):
    operator = new_operator(PANEL, size=SCREEN_SHAPES[shape])
    operator.go("Input test")
    operator.tap("LCTRL", "A", "W")
    works = [
        text.words for text in operator.cabinet.accessibility.snapshot.outline.texts if text.words.endswith("works")
    ]
    assert works == ["Press: works", "Panel 2: Press: works", "Panel 2: Right big button: works"]
    assert legibility_faults(operator.cabinet) == []
