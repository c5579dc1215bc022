"""The staff menu: what a volunteer can do, and that it can break nothing."""

import logging
from random import Random

import pytest

from cabinet.contract.intents import InputMode, Verb
from cabinet.screens.operator import OperatorScreen
from cabinet.screens.pin_lock import PinLock
from cabinet.testing.legibility import legibility_faults
from tests.cabinet.screens.operator.test_monkey import whim

KIOSK = '[kiosk]\nenabled = true\npin = "1111"\nstaff_pin = "2468"\n'
STAFF_PAGES = {"Staff", "Open now?", "Close now?", "Strike a name", "Strike", "Input test", "Notices"}


def enter(operator, digits):
    operator.type(digits)
    operator.click("ok")
    return operator


def scores(house):
    tables = house.records.tables().result().all_time
    return [(entry.chart, entry.value, entry.initials) for chart in tables.values() for entry in chart]


def test_each_pin_opens_its_own_menu_and_neither_is_logged(new_operator, caplog):
    caplog.set_level(logging.INFO)
    assert enter(new_operator(KIOSK), "2468").title == "Staff"
    assert "Quit" in enter(new_operator(KIOSK), "1111").text
    assert "The staff menu was opened." in caplog.messages
    assert not any(pin in message for pin in ("2468", "1111") for message in caplog.messages)


@pytest.mark.parametrize("pin", ["", "2468"])
def test_a_staff_pin_never_opens_the_operators_menu_or_leaves_it_open(new_operator, pin):
    operator = new_operator(KIOSK.replace("1111", pin))
    assert not enter(operator, "").inside
    assert enter(operator, "2468").title == "Staff"
    operator.click("Notices")
    assert "only the staff menu" in operator.text


def test_the_staff_pin_waits_like_the_operators_and_does_not_speed_up_guessing():
    lock, waits = PinLock(), []
    for _ in range(4):
        lock.opens("0000", "1111")
        waits.append(lock.wait_ms)
        assert not lock.opens("2468", "2468", staff=True)
        lock.advance(lock.wait_ms)
        assert lock.opens("2468", "2468", staff=True)
    lock.advance(3_600_000)
    lock.opens("2468", "2468", staff=True)
    lock.opens("0000", "1111")
    assert [*waits, lock.wait_ms] == [2000, 4000, 8000, 16_000, 2000]


def test_the_operator_cannot_lock_themselves_out_with_the_staff_pin(new_operator):
    operator = enter(new_operator(KIOSK), "1111")
    operator.go("Kiosk", "PIN")
    assert "needs one too" in enter(operator, "").text
    operator.press(Verb.BACK)
    operator.click("Staff PIN")
    assert "must differ" in enter(operator, "1111").text
    assert enter(enter(operator, "9753"), "9753").saved.kiosk.staff_pin == "9753"


def test_staff_close_and_open_by_hand(new_operator):
    operator = enter(new_operator(KIOSK), "2468")
    for verb in ("Close", "Open"):
        operator.click(f"{verb} now")
        operator.answer(verb)
        operator.press(Verb.BACK)
        operator.wait(1000)
        assert ("CLOSED" in operator.text) == (verb == "Close")
        operator.call()
        enter(operator, "2468")


def test_ending_a_visit_lets_the_bet_on_the_table_be_played_out(new_operator):
    operator = new_operator(KIOSK, game="tower")
    for verb in (Verb.BACK, Verb.PRESS):
        operator.press(verb)
        operator.wait(1000)
    operator.wait_until(lambda view: view.money_on_table, bot=True, frame_ms=100)
    operator.call()
    enter(operator, "2468").click("End this visit")
    operator.answer("End the visit")
    assert "Last play" in operator.text
    operator.wait_until(lambda _: "THANKS FOR PLAYING" in operator.text, frame_ms=100)


def test_striking_a_name_keeps_its_scores(new_operator, busy_house):
    before = scores(busy_house)
    name = before[0][2]
    operator = enter(new_operator(KIOSK, house=busy_house), "2468")
    operator.go("Strike a name", f"name {name}")
    operator.answer("Strike")
    assert scores(busy_house) == [(chart, value, "" if each == name else each) for chart, value, each in before]


def test_the_shows_settings_are_typed_in_the_menu(operator):
    operator.click("Show")
    for row, text in (("Opening hours", "10-18h30"), ("Banned initials", "abc de")):
        operator.click(row)
        operator.type(text)
        operator.click("done")
    assert (operator.saved.show.hours, operator.saved.show.banned_initials) == ("10:00-18:30", ("ABC", "DE"))


def test_each_of_the_shows_pages_can_say_why_it_refused_a_value(new_operator):
    operator = new_operator(size=(720, 1280))
    operator.click("Show")
    for row in [button.id for button in operator.cabinet.top.focus.buttons if not button.shortcut]:
        operator.click(row)
        if operator.cabinet.mode is InputMode.TEXT:
            operator.type("W" * 90)
            operator.click("done")
            assert legibility_faults(operator.cabinet) == [], row
        if operator.title != "Show":
            operator.press(Verb.BACK)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(960, 720), (720, 960)])
def test_whatever_a_volunteer_presses_nothing_is_broken(new_operator, busy_house, size):
    operator = enter(new_operator(KIOSK, house=busy_house, size=size), "2468")
    cabinet, random, seen = operator.cabinet, Random(size[0]), set()
    records = busy_house.records

    def kept():
        file = operator.folders.config_file.read_bytes()
        books = records.period().result(), records.last_plays(100).result()
        return file, operator.settings.kiosk, books, [score[:2] for score in scores(busy_house)], cabinet.running

    before = kept()
    for _ in range(400):
        if not isinstance(cabinet.top, OperatorScreen):
            operator.wait(600, 100)
            operator.call()
            enter(operator, "2468")
        seen.add("Strike" if operator.title.startswith("Strike") and "?" in operator.title else operator.title)
        assert legibility_faults(cabinet) == []
        operator.send(whim(operator, random), ms=250)
    assert seen == STAFF_PAGES
    assert kept() == before
