"""Drawing widgets."""

from dataclasses import replace

import numpy as np
import pytest

from cabinet.contract.pages import Section
from cabinet.gfx.layout import Rect
from cabinet.input.keys import KEYBOARD
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.screens.menu.palette import THEME
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing.player import Player, render
from cabinet.ui.animation import Animation
from cabinet.ui.icons import PLUS
from cabinet.ui.painter import Layer, Painter
from cabinet.ui.reading import paginate
from cabinet.ui.theme import Font
from cabinet.ui.typeface import text_width, wrapped
from cabinet.ui.widgets import CLEAR, Arc, Counter, Group, Icon, Label, Panel, walk

DISPLAY = Display((640, 360))


def layer_of(*widgets):
    return Layer(widgets, THEME, KEYBOARD, Animation())


def inked(*widgets, display=DISPLAY):
    """The bounds of what was drawn, on the grid of an unturned screen."""
    rows, columns = np.nonzero(render(Frame(None, [layer_of(*widgets)], 0), display).max(axis=2) > 127)
    edges = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / display.pixels_per_unit
    return Rect.between(*edges)


def test_a_panel_covers_exactly_its_rectangle():
    assert inked(Panel(Rect(100, 40, 300, 200), "#ffffff", CLEAR, radius=0)) == (100, 40, 300, 200)


def test_the_hud_turns_with_the_screen():
    top_left = Panel(Rect(0, 0, 100, 40), "#ffffff", CLEAR, radius=0)
    assert inked(top_left, display=Display((640, 360), rotate=90)) == (1240, 0, 40, 100)


def test_an_arc_sweeps_clockwise_from_twelve():
    assert inked(Arc((400, 400), 90, 20, "#ffffff", 0, 90)) == pytest.approx((400, 300, 100, 100), abs=2)


@pytest.mark.parametrize("font", Font)
def test_capitals_sit_in_the_middle_of_their_rectangle(font):
    rect = Rect(200, 200, 600, 200)
    assert inked(Label(rect, "HEIGHT", 80, font=font)).centre == pytest.approx(rect.centre, abs=3)


@pytest.mark.parametrize("font", Font)
def test_a_changing_number_keeps_its_width(font):
    assert text_width(font, "1,111.11", 56) == pytest.approx(text_width(font, "7,408.96", 56))


def test_a_line_that_is_too_long_shrinks_to_fit():
    assert 280 < inked(Label(Rect(100, 100, 300, 80), "12,345,678.90", 64)).w <= 300


def test_wrapping_breaks_a_word_that_is_longer_than_the_line():
    lines = wrapped(Font.PLEX_MONO, "seal " + "f" * 64, 20, 250)
    assert "".join(lines) == "seal" + "f" * 64
    assert max(text_width(Font.PLEX_MONO, line, 20) for line in lines) <= 250


def test_any_text_that_a_player_can_type_can_be_drawn():
    assert inked(Label(Rect(0, 0, 900, 99), "a\u200b\u0301\u202e★😀\ufeff漢", 40)).w > 40


def test_a_full_atlas_starts_again():
    painter = Painter(1)
    first = painter.atlas
    for side in range(480, 500):
        assert len(painter.paint([layer_of(Icon(Rect(0, 0, side, side), PLUS), Label(Rect(0, 0, 99, 99), "AB"))])) == 3
    assert painter.atlas is not first


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_nothing_pops_in(reduced):
    settings = with_setting(Settings(), "access.reduced_motion", reduced)
    layer, painter = Player("duel", preferences=Preferences(settings)).cabinet.frame().layers[0], Painter(1)
    title = Panel(Rect(100, 40, 300, 200))
    at_rest, popping = (painter.paint([replace(layer, widgets=[Group((title,), zoom=zoom)])]) for zoom in (1, 1.6))
    assert np.array_equal(at_rest, popping) == reduced


def test_a_counter_counts_to_each_new_amount():
    animation, label = Animation(), Label(Rect(0, 0, 99, 99), "Wallet")
    shown = []
    for amount, seconds in ((1000, 0.1), (5000, 0.1), (5000, 0.1), (5000, 1)):
        animation.advance([Counter("wallet", amount, label)], {}, seconds)
        shown.append(animation.counters["wallet"].shown)
    assert 1000 == shown[0] < shown[1] < shown[2] < shown[3] == 5000


def test_a_long_table_flows_over_pages_with_its_header_and_loses_no_row():
    rows = [(f"row {number}", "1") for number in range(40)]
    area = Rect(0, 0, 600, 400)
    pages = paginate([Section("Table", header=("Name", "Value"), rows=rows)], area, THEME)
    labels = [[widget for widget in walk(page) if isinstance(widget, Label)] for page in pages]
    assert len(pages) == 3
    assert all("Name" in [label.text for label in page] for page in labels)
    assert [label.text for page in labels for label in page if label.text.startswith("row")] == [
        name for name, _ in rows
    ]
    assert max(label.rect.bottom for page in labels for label in page) <= area.bottom
