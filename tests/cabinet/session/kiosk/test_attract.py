"""What a kiosk does while nobody plays, and how it wakes."""

import pygame
import pytest

from cabinet.contract.money import CHIPS, NEW_WALLET
from cabinet.screens.kiosk.cards import AttractCard, DayCard, HowToPlayCard, ScoresCard, TitleCard
from cabinet.screens.kiosk.demonstration import Demonstration
from cabinet.testing.legibility import legibility_faults
from cabinet.ui.sign_text import sign_text
from cabinet.ui.theme import Font
from tests.support.visitor import Visitor, kiosk_settings

pytestmark = pytest.mark.slow


def watch_until(visitor, kind):
    while not isinstance(visitor.cabinet.root, kind):
        visitor.cabinet.session.attract.move_on()
        visitor.settle()


@pytest.mark.parametrize("game", ["duel", "tower"])
def test_the_bots_keep_to_the_largest_chip_alone_and_together(game):
    visitor = Visitor(kiosk_settings(games=(game,), max_chip=10))
    for seats in (1, 2):
        watch_until(visitor, Demonstration)
        shown = visitor.cabinet.root
        while all(seat.wallet == NEW_WALLET for seat in shown.view.seats):
            assert not shown.over
            visitor.wait(250, frame_ms=250)
        assert [seat.chip for seat in shown.view.seats] == [CHIPS[0]] * seats
        watch_until(visitor, AttractCard)


def test_bots_play_each_game_in_turn_between_the_cards_and_the_books_hear_nothing():
    visitor = Visitor()
    promise, shown, staked = visitor.house.next_promise, [], set()
    while len(shown) < 7:
        visitor.idle(2)
        place = visitor.cabinet.root
        if place not in shown:
            shown.append(place)
        assert "Play money only: nothing is paid out" in visitor.text
        assert ("DEMONSTRATION" in visitor.text) == isinstance(place, Demonstration)
        if isinstance(place, Demonstration) and place.view.player.wallet != NEW_WALLET:
            staked.add(place.title)
    assert [type(place) for place in shown[::2]] == [TitleCard, HowToPlayCard, ScoresCard, DayCard]
    assert [place.title for place in shown[1::2]] == ["Coin Duel", "Whack-A-Mole", "Collapse Factor"]
    assert len(staked) == 3
    assert visitor.house.next_promise == promise
    assert visitor.house.records.tables().result() == ({}, {})
    assert visitor.cabinet.accessibility.announcement.words == ""


@pytest.mark.parametrize("games", [("duel", "moles", "tower"), ("tower", "duel"), ("moles",)])
def test_each_game_is_demonstrated_both_alone_and_shared(games):
    visitor, shown = Visitor(kiosk_settings(games=games)), []
    for _ in range(2 * len(games)):
        watch_until(visitor, Demonstration)
        shown.append((visitor.cabinet.root.title, visitor.view.shared))
        if visitor.view.shared:
            assert legibility_faults(visitor.cabinet) == []
            visitor.wait_until(lambda view: all(seat.wallet != NEW_WALLET for seat in view.seats[:2]), frame_ms=100)
        watch_until(visitor, AttractCard)
    assert len(set(shown)) == len(shown)
    assert (visitor.house.next_promise.nonce, visitor.cabinet.services.party.shared) == (1, False)


@pytest.mark.parametrize("key", ["RETURN", "C", "ESCAPE", "M", "F11", "F12", "P", "5"])
def test_any_key_in_a_demonstration_starts_a_visit_and_does_nothing_else(key):
    visitor = Visitor(kiosk_settings(games=("tower",)))
    watch_until(visitor, Demonstration)
    visitor.tap(key)
    visitor.settle()
    assert visitor.in_menu
    assert visitor.view.wallet == NEW_WALLET
    assert visitor.house.next_promise.nonce == 1
    assert not visitor.cabinet.services.mixer.muted


@pytest.mark.parametrize(
    "nudge",
    [
        lambda visitor: visitor.feed(pygame.Event(pygame.MOUSEMOTION, pos=(600, 300))),
        lambda visitor: visitor.touch((0.01, 0.99)),
    ],
    ids=["a moved mouse", "a touch in a corner"],
)
def test_what_may_not_be_a_player_only_brings_the_title_back(nudge):
    visitor = Visitor()
    watch_until(visitor, Demonstration)
    nudge(visitor)
    visitor.settle()
    assert isinstance(visitor.cabinet.root, TitleCard)


@pytest.mark.parametrize(("attract", "volume"), [(False, 0), (True, 80)])
def test_it_is_silent_unless_the_exhibitor_says_otherwise(attract, volume):
    visitor = Visitor(kiosk_settings(sound__attract=attract))
    assert visitor.cabinet.session.volume == volume
    assert visitor.start().cabinet.session.volume == 80


def test_only_the_games_on_offer_are_shown_under_the_exhibitors_title():
    visitor = Visitor(kiosk_settings(games=("tower", "duel"), title="Tombola"))
    assert visitor.cabinet.root.title == "Tombola"
    watch_until(visitor, Demonstration)
    assert visitor.cabinet.root.title == "Collapse Factor"
    assert [booth.game for booth in visitor.start().view.booths] == ["tower", "duel"]


def test_a_lone_booth_stands_in_the_middle_of_a_tall_screen():
    visitor = Visitor(kiosk_settings(games=("moles",)), size=(720, 1280)).start()
    assert visitor.view.round_from_chosen(0) == 0
    assert "Next" not in visitor.text.splitlines()


@pytest.mark.parametrize("title", ["Ü", "Å", "j"])
def test_the_marquee_keeps_accents_and_tails(title):
    letters = sign_text(Font.FREDOKA, title, (320, 60), 0)
    assert letters.max() == 1
    assert not letters[[0, -1]].any()


def test_without_a_coin_no_press_starts_a_visit():
    visitor = Visitor(kiosk_settings(free_play=False))
    visitor.start()
    assert visitor.attracting
    assert "INSERT A COIN" in visitor.text


def test_a_coin_starts_a_visit_and_more_wait_for_later_ones():
    visitor = Visitor(kiosk_settings(free_play=False))
    visitor.insert_coins(2)
    visitor.settle()
    assert visitor.in_menu
    visitor.tap("F1", "5")
    assert "Coin in: 2 coins" in visitor.text
    visitor.stay_away(71)
    visitor.settle()
    assert visitor.attracting
    assert "2 coins · Play money" in visitor.text
    assert "1 coin" in visitor.start().text.splitlines()
    assert visitor.house.coins == 1


def test_free_play_stores_no_coins():
    visitor = Visitor().start()
    visitor.tap("5")
    assert visitor.house.coins == 0
