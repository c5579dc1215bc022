"""Moving the focus between buttons."""

from msgspec.structs import replace

from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Rect
from cabinet.ui.focus import Focus
from cabinet.ui.widgets import Button

WEST = Button("west", Rect(0, 500, 200, 80), "West", primary=True)
NEAR = Button("near", Rect(220, 380, 80, 60), "Near, but out of line")
EAST = Button("east", Rect(520, 500, 200, 80), "East")


def focus_on(*buttons):
    focus = Focus()
    focus.show(buttons, page=1)
    return focus


def test_an_arrow_prefers_what_is_in_line_to_what_is_near():
    focus = focus_on(WEST, NEAR, EAST)
    assert focus.move(Verb.RIGHT)
    assert focus.id == "east"
    assert not focus.move(Verb.RIGHT)
    assert focus.move(Verb.UP)
    assert focus.id == "near"


def test_tab_goes_round_in_order_and_passes_over_what_is_disabled():
    focus = focus_on(WEST, replace(NEAR, enabled=False), EAST)
    assert [focus.move(Verb.NEXT) and focus.id for _ in range(3)] == ["east", "west", "east"]


def test_the_focus_stays_where_it_was_put_until_the_page_changes():
    focus = focus_on(WEST, EAST)
    focus.move(Verb.RIGHT)
    focus.show([WEST, EAST], page=1)
    assert focus.id == "east"
    focus.show([WEST, EAST], page=2)
    assert focus.id == "west"


def test_without_a_primary_button_enter_presses_nothing():
    assert focus_on(NEAR, EAST).button is None
