"""The operator links a cabinet to a hall, reads how the link is doing, and ends it."""

import sys

import pytest

from cabinet.contract.intents import Verb
from cabinet.hall import pairing
from cabinet.house.remote.link_file import LINK_NAME
from cabinet.language import tr
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from tests.cabinet.hall.terminal import change_books, new_code
from tests.cabinet.house.helpers import play_towers
from tests.cabinet.house.remote.venue import URL, LinkedVisitor


def at_the_page(venue, *, linked=True, **options):
    operator = LinkedVisitor(venue, booth=venue.start(venue.new_folder(linked=linked)), **options)
    operator.press(Verb.OPERATOR)
    operator.click("Hall")
    return operator


def pair(operator, address, code):
    operator.click("pair")
    for text in (address, code):
        operator.click("clear")
        operator.press(Verb.TYPE, text=text)
        operator.click("done")
    operator.idle(1)


def leave_the_menu(operator):
    operator.press(Verb.BACK)
    operator.press(Verb.BACK)
    operator.idle(1)


def test_a_cabinet_is_paired_in_the_menu_and_plays_in_the_hall_without_a_restart(venue):
    operator = at_the_page(venue, linked=False)
    assert "Not linked" in operator.words
    pair(operator, "hall.test:8420/", new_code(venue.hall, "Foyer").lower())
    assert all(words in operator.words for words in ("Connected", URL, "Foyer"))
    leave_the_menu(operator)
    assert operator.house.public_key == venue.hall.config.signer.key
    assert operator.house.checker_url == f"{URL}/check"


@pytest.mark.parametrize(
    ("address", "down", "reason"),
    [
        (URL, False, "does not know that pairing code"),
        (URL, True, "does not answer"),
        ("ftp://x", False, "not a hall's"),
    ],
)
def test_a_pairing_that_fails_says_why_and_keeps_the_old_link(venue, address, down, reason):
    operator = at_the_page(venue)
    stored = (operator.booth.folder / LINK_NAME).read_bytes()
    venue.network.down = down
    pair(operator, address, "2222-2222")
    assert reason in operator.words
    assert (operator.booth.folder / LINK_NAME).read_bytes() == stored


def test_ending_the_link_tells_the_player_and_leaves_no_token(venue):
    operator = at_the_page(venue)
    operator.click("unlink")
    operator.idle(0.5)
    operator.click("End the link")
    assert "Not linked" in operator.words
    assert not list(operator.booth.folder.iterdir())
    leave_the_menu(operator)
    assert "Playing without the hall" in operator.words
    assert (operator.house.public_key, operator.house.checker_url) == (operator.booth.own.public_key, None)


@pytest.mark.parametrize(("language", "shape"), [("en", "16:9"), ("de", "9:16"), ("fr", "4:3"), ("es", "16:9")])
def test_every_state_of_the_link_can_be_read(venue, language, shape):
    operator = at_the_page(venue, language=language, size=SCREEN_SHAPES[shape])
    seen = set()

    def read():
        operator.stay_away(12)
        assert not legibility_faults(operator.cabinet)
        assert operator.link.connection.link.token not in operator.words
        seen.add(operator.link.status.state.name)

    read()
    venue.network.down = True
    read()
    venue.network.down = False
    change_books(venue.hall, pairing.revoke, 1, venue.hall.now())
    read()
    assert seen == {"CONNECTED", "RECONNECTING", "REFUSED"}
    assert tr("This cabinet was removed from the hall. Pair it again.") in operator.words
    operator.click("pair")
    operator.idle(1)
    assert not legibility_faults(operator.cabinet)
    operator.click("done")
    operator.idle(1)
    assert not legibility_faults(operator.cabinet)


def test_the_plays_that_wait_are_counted_while_the_hall_is_away(venue):
    folder = venue.new_folder()
    venue.network.down = True
    operator = LinkedVisitor(venue, booth=venue.start(folder))
    play_towers(operator.house, 3)
    operator.press(Verb.OPERATOR)
    operator.click("Hall")
    operator.idle(1)
    assert "Plays to upload 3" in operator.words


@pytest.mark.skipif(sys.platform == "win32", reason="Wine lets a file replace a folder")
def test_a_link_that_cannot_be_removed_or_replaced_says_why_and_carries_on(venue):
    operator = at_the_page(venue)
    link_file = operator.booth.folder / LINK_NAME
    link_file.unlink()
    link_file.mkdir()  # Unlike a read-only folder, this stops root too.
    pair(operator, URL, new_code(venue.hall, "Foyer"))
    assert "The change to the link could not be saved" in operator.words
    operator.click("unlink")
    operator.idle(0.5)
    operator.click("End the link")
    assert "The change to the link could not be saved" in operator.words
    assert "Connected" in operator.words


def test_ending_the_link_is_logged_in_english(venue, caplog):
    operator = at_the_page(venue, language="de")
    operator.click("unlink")
    operator.idle(0.5)
    with caplog.at_level("INFO"):
        operator.click("End the link")
    assert "answered 'End the link' to 'End the link? The cabinet goes back" in caplog.text
