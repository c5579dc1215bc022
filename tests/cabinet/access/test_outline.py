"""A widget tree in words."""

from cabinet.access.outline import Text, outline_of
from cabinet.contract.pages import Section
from cabinet.gfx.layout import Rect
from cabinet.input.keys import KEYBOARD
from cabinet.screens.menu.palette import THEME
from cabinet.ui.parts import wallet
from cabinet.ui.reading import paginate
from cabinet.ui.widgets import Button, Group, Label, Readout

HERE = Rect(0, 0, 100, 20)


def read(*widgets):
    return [entry.words for entry in outline_of(widgets, "", KEYBOARD, "Title").entries]


def test_what_has_not_appeared_yet_is_not_read():
    assert read(Group((Label(HERE, "You win"),), opacity=0)) == []


def test_a_wallet_is_read_once_with_its_final_amount():
    assert read(wallet(Rect(0, 0, 200, 60), 104875, THEME)) == ["Wallet: 1,048.75"]


def test_a_group_can_speak_for_its_labels_but_never_hides_a_button_or_a_readout():
    parts = Label(HERE, "0"), Label(HERE, "50"), Readout("Risk", "11%"), Button("pull", HERE, "Pull")
    assert read(Group(parts, spoken="A dial")) == ["A dial", "Risk: 11%", "Pull"]
    assert read(Group(parts, spoken="")) == ["Risk: 11%", "Pull"]


def test_a_buttons_value_is_what_its_face_adds_to_its_name():
    face = Label(HERE, "SUN pays"), Label(HERE, "1.95×"), Label(HERE, "25 pays 48.75")
    assert read(Button("sun", HERE, "SUN pays 1.95×", face, selected=True)) == [
        "SUN pays 1.95×, 25 pays 48.75, selected"
    ]


def test_each_cell_of_a_table_is_read_with_its_header():
    (page,) = paginate(
        [Section("Odds", (), ("Pull", "Risk"), [("1", "4%"), ("2", "7.5%")])], Rect(0, 0, 600, 600), THEME
    )
    assert read(*page) == ["Odds", "Pull 1, Risk 4%", "Pull 2, Risk 7.5%"]


def test_an_overlays_first_words_are_its_title():
    outline = outline_of([Label(HERE, "Paused"), Label(HERE.moved(dy=90), "Words")], "", KEYBOARD)
    assert (outline.title, outline.modal, outline.texts) == ("Paused", True, [Text("Words", HERE.moved(dy=90))])
