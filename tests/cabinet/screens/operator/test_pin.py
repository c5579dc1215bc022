"""The PIN in front of the operator's menu."""

import logging

import pytest

from cabinet.contract.intents import Verb
from cabinet.screens.pin_lock import PinLock

LOCKED = "[kiosk]\npin = 0420"


def enter(operator, pin):
    operator.type(pin)
    operator.tap("RETURN")


def test_the_pin_opens_the_menu_and_is_never_on_screen(new_operator):
    operator = new_operator(LOCKED)
    before = operator.text
    operator.type("0420")
    assert (operator.inside, operator.text) == (False, before)
    operator.tap("RETURN")
    assert operator.inside
    operator.go("Kiosk")
    assert "0420" not in operator.text


@pytest.mark.parametrize("row", ["KP_", ""])
def test_every_digit_key_types_its_digit_whatever_text_it_sends(new_operator, row):
    operator = new_operator("[kiosk]\npin = 18025679")
    for digit, text in zip("18025679", ["1", "", "à", "2", "5", "", "7", "9"], strict=True):
        operator.hold(row + digit)
        operator.type(text)
        operator.release(row + digit)
    operator.tap("KP_3", "KP_PERIOD", "KP_ENTER")
    assert operator.inside


def test_the_number_pad_types_5_where_the_top_row_counts_a_coin_and_its_minus_goes_back(new_operator):
    operator = new_operator("[kiosk]\nfree_play = false\npin = 5555")
    operator.tap("5", *["KP_5"] * 4, "KP_ENTER")
    assert operator.inside
    operator.tap("ESCAPE")
    operator.call()
    operator.tap("KP_MINUS")
    assert not operator.cabinet.overlays


def test_it_can_be_entered_with_a_finger(new_operator):
    operator = new_operator(LOCKED)
    operator.go("key 0", "key 4", "key 9", "erase", "key 2", "key 0", "ok")
    assert operator.inside


@pytest.mark.parametrize("wrong", ["420", "04200", "0421"])
def test_after_a_wrong_pin_even_the_right_one_must_wait(new_operator, wrong):
    operator = new_operator(LOCKED)
    enter(operator, wrong)
    assert "Try again in 0:02" in operator.text
    operator.tap("ESCAPE")
    operator.call()
    enter(operator, "0420")
    assert not operator.inside
    operator.events(ms=2000)
    enter(operator, "0420")
    assert operator.inside


def test_the_wait_doubles_up_to_five_minutes_and_the_right_pin_forgives():
    lock, waits = PinLock(), []
    for tried in ["1"] * 10 + ["7", "1"]:
        lock.opens(tried, "7")
        waits.append(lock.wait_ms / 1000)
        lock.advance(lock.wait_ms)
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300, 0, 2]


def test_ok_with_no_digits_is_not_a_try(new_operator):
    operator = new_operator(LOCKED)
    operator.tap("RETURN")
    enter(operator, "0420")
    assert operator.inside


def test_the_keypad_closes_by_itself(new_operator):
    operator = new_operator(LOCKED)
    operator.linger(29_000)
    assert operator.cabinet.overlays
    operator.linger(1200)
    assert not operator.cabinet.overlays


def test_the_menu_warns_and_closes_by_itself_from_any_page_whatever_the_mouse_does(operator):
    operator.go("Kiosk", "Games")
    operator.linger(109_000)
    operator.linger(2000)
    assert "closes in 10 seconds" in operator.text
    operator.press(Verb.AIM, at=(5, 5))
    operator.linger(9200)
    assert not operator.cabinet.overlays


def test_with_no_pin_it_urges_one_and_takes_it_when_entered_twice_alike(operator):
    assert operator.focus == "Set a PIN"
    operator.tap("RETURN")
    enter(operator, "12")
    assert "at least 4" in operator.text
    enter(operator, "0012")
    enter(operator, "0021")
    assert "not the same" in operator.text
    assert operator.saved.kiosk.pin == ""
    enter(operator, "0012")
    enter(operator, "0012")
    assert operator.saved.kiosk.pin == "0012"
    assert "Set a PIN" not in operator.text
    assert "0012" in operator.folders.good_settings.read_text()


def test_the_pin_can_be_removed(new_operator):
    operator = new_operator(LOCKED)
    enter(operator, "0420")
    operator.go("Kiosk", "PIN", "ok")
    assert operator.saved.kiosk.pin == "0420"
    operator.answer("Remove")
    assert operator.saved.kiosk.pin == ""


KIOSK = LOCKED + "\nenabled = true\nfree_play = false"


def test_enter_alone_neither_unlocks_a_kiosk_nor_removes_its_pin(new_operator):
    operator = new_operator(KIOSK)
    enter(operator, "0420")
    for key in ["RETURN"] * 5 + ["DOWN"] + ["RETURN"] * 6:
        operator.tap(key)
        operator.linger(500)
        assert (operator.saved.kiosk.enabled, operator.saved.kiosk.pin) == (True, "0420")


def test_what_the_operator_does_is_logged_without_any_pin(new_operator, caplog):
    caplog.set_level(logging.INFO)
    operator = new_operator(KIOSK)
    enter(operator, "9713")
    operator.linger(2100)
    enter(operator, "0420")
    operator.go("Kiosk", "PIN")
    enter(operator, "8642")
    enter(operator, "8642")
    operator.go("kiosk.enabled")
    operator.answer("Switch off")
    assert not operator.saved.kiosk.enabled
    logged = "\n".join(caplog.messages)
    for words in ("wrong PIN", "menu was opened", "PIN was changed", "Switch kiosk mode off?", "set to False"):
        assert words in logged
    assert not any(pin in logged for pin in ("9713", "0420", "8642"))


def test_a_restart_neither_ends_the_wait_nor_forgets_its_length(tmp_path):
    file = tmp_path / "pin-delay.json"
    PinLock(file).opens("1", "7")
    lock = PinLock(file)
    assert not lock.opens("7", "7")
    lock.advance(2000)
    lock = PinLock(file)
    assert (lock.wait_ms, lock.opens("2", "7"), lock.wait_ms) == (0, False, 4000)
    file.write_text("[1e99, 1e99]")
    assert PinLock(file).opens("7", "7")


def test_a_pin_that_cannot_be_read_keeps_the_menu_shut(new_operator):
    operator = new_operator("[kiosk]\nenabled = true\npin = 4821;")
    for tried in ("", "4821", "?"):
        enter(operator, tried)
    assert (operator.inside, "cannot be read" in operator.text) == (False, True)


@pytest.mark.parametrize("damaged", ["", "[sound]\nmaster = "])
def test_saving_into_an_emptied_or_cut_off_file_keeps_the_pin(new_operator, damaged):
    new_operator(KIOSK)
    operator = new_operator(damaged)
    enter(operator, "0420")
    operator.go("Sound", "sound.master")
    assert (operator.saved.kiosk.pin, operator.saved.kiosk.free_play, operator.saved.sound.master) == (
        "0420",
        False,
        90,
    )
