"""Making a table, and signing it with whatever device is at hand."""

import pygame
import pytest

from cabinet.contract.rules import Action
from cabinet.screens.kiosk.cards import ScoresCard
from cabinet.screens.kiosk.initials import is_rude, letters_in
from games.tower import rules
from tests.support.visitor import Visitor, key_event, kiosk_settings


def cash_first_rung(visitor):
    house = visitor.house
    house.open("tower", [Action(1, rules.CLIMB, stake=10_000)])
    house.act([rules.PULL])
    house.abandon()
    assert house.wallet(1) == 100_100


def at_the_keyboard(**settings):
    visitor = Visitor(kiosk_settings(**settings)).start()
    cash_first_rung(visitor)
    visitor.finish()
    assert {"1,001.00", "Collapse Factor: rung 1", "No. 1 of all time"} <= set(visitor.text.splitlines())
    visitor.touch("onward")
    visitor.idle(0.5)
    return visitor


def type_in(visitor, text):
    for letter in text:
        key = "SPACE" if letter == " " else letter.upper()
        typed = pygame.Event(pygame.TEXTINPUT, text=letter)
        visitor.feed(key_event(pygame.KEYDOWN, key), typed, key_event(pygame.KEYUP, key))


def signatures(visitor):
    return {entry.initials for table in visitor.house.records.tables().result().today.values() for entry in table}


def test_typing():
    visitor = at_the_keyboard()
    type_in(visitor, "adx")
    visitor.tap("BACKSPACE")
    type_in(visitor, "amm")
    visitor.tap("RETURN")
    assert signatures(visitor) == {"ADA"}
    assert visitor.text.splitlines().count("ADA") == 2


def test_the_left_hand_alone():
    visitor = at_the_keyboard()
    type_in(visitor, "wes ")
    assert signatures(visitor) == {"WES"}


def test_a_panel():
    visitor = at_the_keyboard(input__profile="panel")
    visitor.touch("key A")
    visitor.tap("LALT", "RIGHT", "LCTRL", "DOWN", "LCTRL", "LEFT", "LCTRL", "LCTRL")
    assert signatures(visitor) == {"BKJ"}


def test_touch():
    visitor = at_the_keyboard()
    for control in ("key Z", "key Q", "erase", "key O", "key E", "done"):
        visitor.touch(control)
    assert signatures(visitor) == {"ZOE"}


def test_rude_initials_are_refused_even_if_their_writer_walks_away():
    visitor = at_the_keyboard()
    type_in(visitor, "ass ")
    assert "Try three others" in visitor.text
    type_in(visitor, "kkk")
    visitor.idle(30.2)
    assert visitor.attracting
    assert signatures(visitor) == {""}


def test_initials_left_unconfirmed_still_count():
    visitor = at_the_keyboard()
    type_in(visitor, "kim")
    visitor.idle(31)
    assert signatures(visitor) == {"KIM"}


@pytest.mark.parametrize(("typed", "rude"), [("fúk", True), ("f-u", True), ("ａｓｓ", True), ("ada", False)])  # noqa: RUF001
def test_accents_and_hyphens_hide_nothing(typed, rude):
    assert is_rude(letters_in(typed)) == rude


def test_attract_mode_shows_both_tables_and_marks_a_slowed_score():
    visitor = Visitor(kiosk_settings(idle_seconds=1, games=("tower",))).start()
    visitor.preferences.choose("access.clock_percent", 50)
    visitor.send()
    cash_first_rung(visitor)
    visitor.stay_away(22)
    visitor.settle()
    while not isinstance(visitor.cabinet.root, ScoresCard):
        visitor.cabinet.session.attract.move_on()
        visitor.settle()
    assert {"TODAY’S BEST", "1,001.00", "slow"} <= set(visitor.text.splitlines())
    visitor.idle(9)
    assert {"ALL-TIME BEST", "1,001.00"} <= set(visitor.text.splitlines())
