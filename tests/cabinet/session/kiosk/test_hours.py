"""Closing for the night, and the limits that an exhibitor sets."""

from dataclasses import replace
from datetime import datetime

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS
from cabinet.screens.kiosk import initials
from cabinet.screens.kiosk.cards import HowToPlayCard
from cabinet.screens.schedule import Schedule
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from tests.support.visitor import Visitor, kiosk_settings

pytestmark = pytest.mark.usefixtures("in_paris")


class Clock:
    def __init__(self, text):
        self.set(text)

    def set(self, text):
        self.now = datetime.fromisoformat(text).timestamp()

    def __call__(self):
        return self.now


def festival(clock, **settings):
    return Visitor(kiosk_settings(show__hours="10:00-18:00", **settings), schedule=Schedule(clock=clock))


def test_a_closed_kiosk_says_when_it_opens_rests_and_opens_by_itself():
    visitor = festival(clock := Clock("2027-03-27 22:00"))
    visitor.start()
    visitor.idle(1)
    assert visitor.attracting
    assert "We open tomorrow at\n10:00" in visitor.text
    assert visitor.cabinet.resting
    for size in SCREEN_SHAPES.values():
        visitor.resize(size)
        assert legibility_faults(visitor.cabinet) == []
    clock.set("2027-03-28 09:59")
    visitor.settle()
    assert "We open today at\n10:00" in visitor.text
    clock.set("2027-03-28 10:00")
    visitor.settle()
    assert not visitor.cabinet.resting
    assert visitor.start().in_menu


def test_a_coin_dropped_in_at_night_starts_nothing_and_pays_for_the_mornings_first_visit():
    visitor = festival(clock := Clock("2027-06-05 19:00"), free_play=False)
    visitor.insert_coins(1)
    visitor.start()
    assert visitor.attracting
    assert "Kept for when we open: 1 coin." in visitor.text
    clock.set("2027-06-06 10:00")
    visitor.settle()
    assert visitor.start().in_menu
    assert visitor.house.coins == 0


def test_a_visit_under_way_may_finish_but_nobody_joins_or_follows():
    visitor = festival(clock := Clock("2027-06-05 17:59")).start("duel")
    clock.set("2027-06-05 18:00")
    visitor.settle()
    assert "We have closed" in visitor.text
    visitor.join()
    assert not visitor.cabinet.services.party.shared
    visitor.wait_until(lambda view: view.receipt, bot=True, frame_ms=100)
    visitor.cabinet.finish(1)
    visitor.wait_until(lambda _: "THANKS FOR PLAYING" in visitor.text, frame_ms=100)
    visitor.wait_until(lambda _: "CLOSED" in visitor.text, frame_ms=100)


def test_a_newcomer_cannot_take_over_an_abandoned_visit_after_closing():
    visitor = festival(clock := Clock("2027-06-05 17:59")).start()
    clock.set("2027-06-05 18:00")
    visitor.stay_away(25)
    visitor.start()
    visitor.touch(next(each.id for each in visitor.cabinet.top.focus.buttons if "New" in each.text))
    visitor.settle()
    assert "CLOSED" in visitor.text


def test_closing_by_hand_outlasts_a_restart_and_ends_at_the_next_opening(tmp_path):
    clock, show, file = Clock("2027-06-05 15:00"), kiosk_settings(show__hours="10-18").show, tmp_path / "by-hand"
    Schedule(file, clock).set_by_hand(show, is_open=False)
    schedule = Schedule(file, clock)
    assert not schedule.is_open(show)
    clock.set("2027-06-06 10:00")
    assert schedule.is_open(show)
    clock.set("2027-06-07 09:00")
    schedule.set_by_hand(show, is_open=True)
    assert schedule.is_open(show)
    clock.set("2027-06-07 18:00")
    assert not schedule.is_open(show)
    file.write_text("{")
    assert not Schedule(file, clock).is_open(show)


@pytest.mark.parametrize(("limit", "largest"), [(10, 1000), (75, 5000)])
@pytest.mark.parametrize("game", find_games())
def test_no_game_offers_a_chip_above_the_limit(game, limit, largest):
    visitor = Visitor(kiosk_settings(max_chip=limit)).start(game)
    if not visitor.view.wants_stake:
        visitor.wait_until(lambda view: view.wants_stake, bot=True, frame_ms=100)
    for _ in CHIPS:
        visitor.press(Verb.CHIP_UP)
    assert visitor.view.player.chip == largest


def test_a_game_that_chooses_its_own_stake_is_held_to_the_limit_too():
    def reckless(house, seats):
        return moles.table(house, [replace(seat, chip=CHIPS[-1]) for seat in seats])

    moles = find_games()["moles"]
    visitor = Visitor(kiosk_settings(max_chip=50), games={"moles": replace(moles, table=reckless)}).start("moles")
    visitor.press(Verb.BIG_RIGHT)
    visitor.idle(1)
    assert "The largest bet here is 50." in visitor.text
    assert visitor.house.wallet(1) == 100_000


@pytest.mark.parametrize("seats", [1, 2])
def test_no_more_can_join_than_there_are_seats(seats):
    visitor = Visitor(kiosk_settings(seats=seats))
    while not isinstance(visitor.cabinet.root, HowToPlayCard):
        visitor.cabinet.session.attract.move_on()
        visitor.settle()
    assert ("join" in visitor.text) == (seats > 1)
    visitor.start()
    assert ("to join" in visitor.text) == (seats > 1)
    for _ in range(3):
        visitor.join()
    assert len(visitor.cabinet.services.party.seats) == seats
    visitor.press(Verb.BACK)
    assert "Add player" not in visitor.text


def test_the_exhibitors_banned_initials_are_refused_beside_the_languages_own():
    assert [initials.is_rude(each, ("AB",)) for each in ("A-B", "WTF", "ABC")] == [True, True, False]
