"""The day's prize, from its card in attract mode to the claim code on the farewell."""

import re

import pytest

from cabinet.house.claims import read_code
from cabinet.screens.kiosk.cards import PrizeCard
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from tests.cabinet.session.kiosk.test_high_scores import at_the_keyboard, cash_first_rung, type_in
from tests.support.visitor import SLOW_FRAME_MS, Visitor, kiosk_settings


def code_on(visitor):
    found = re.search(r"^\w{4}-\w{4}$", visitor.text, re.MULTILINE)
    return found and read_code(found[0])


def legible_everywhere(visitor):
    for size in SCREEN_SHAPES.values():
        visitor.resize(size)
        assert legibility_faults(visitor.cabinet) == []


def test_a_contender_signs_and_gets_a_code_that_hurried_presses_do_not_close():
    visitor = at_the_keyboard(show__prize="tower.rung")
    type_in(visitor, "ada")
    visitor.tap("RETURN", "RETURN", "ESCAPE")
    visitor.idle(1)
    visitor.tap("RETURN")
    assert "You are No. 1 for today’s prize!" in visitor.text
    [claim] = visitor.house.records.claims(code_on(visitor)).result()
    assert claim.initials == "ADA"
    visitor.stay_away(2)
    visitor.idle(2)
    legible_everywhere(visitor)
    visitor.tap("RETURN")
    assert "TODAY’S BEST" in visitor.text


@pytest.mark.parametrize("prize", ["", "duel.streak"])
def test_another_chart_gives_no_code(prize):
    visitor = at_the_keyboard(show__prize=prize)
    type_in(visitor, "ada ")
    assert "TODAY’S BEST" in visitor.text


@pytest.mark.parametrize(("keys", "shown"), [(["ESCAPE"], True), (["RETURN"], True), ([], False)])
def test_the_code_needs_no_initials_but_is_not_left_for_a_stranger(keys, shown):
    visitor = Visitor(kiosk_settings(show__prize="wallet")).start()
    cash_first_rung(visitor)
    visitor.finish()
    visitor.tap(*keys)
    visitor.wait_until(lambda _: code_on(visitor) or visitor.attracting, frame_ms=SLOW_FRAME_MS)
    assert bool(code_on(visitor)) == shown
    visitor.wait_until(lambda _: visitor.attracting, frame_ms=SLOW_FRAME_MS, limit_ms=65_000)


def test_attract_mode_features_the_prize():
    visitor = Visitor(kiosk_settings(show__prize="moles.frantic"))
    visitor.wait_until(lambda _: isinstance(visitor.cabinet.root, PrizeCard), frame_ms=SLOW_FRAME_MS)
    visitor.idle(1)
    assert {"today’s prize", "whack-a-mole", "points at frantic"} <= set(visitor.text.lower().splitlines())
    legible_everywhere(visitor)
