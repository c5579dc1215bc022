"""Earning stamps and stars, seeing them land, and the finale."""

from dataclasses import replace

import pytest

from cabinet.contract.card import Mark, marks_of
from cabinet.contract.game import find_games
from cabinet.contract.goals import Goal, Goals
from cabinet.contract.intents import Verb
from cabinet.screens.card.timing import FINALE_MS
from cabinet.settings import Settings
from cabinet.settings.preferences import Preferences
from cabinet.settings.schema import AccessSettings
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player, shared_frame_renderer
from cabinet.tools.demo.card import picture_card
from cabinet.tools.demo.runner import DemoContext, DemoRunner
from fairground_dice import GAME as DICE
from tests.cabinet.access import eyes
from tests.support.visitor import Visitor

EVERY_MARK = [mark for game in find_games().values() for mark in marks_of(game)]


def cards(player):
    return [seat.card for seat in player.cabinet.services.party.seats]


def play_to_the_end(player):
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=100)


def wait_for(player, words):
    player.wait_until(lambda _: words in player.text, frame_ms=100, limit_ms=20_000)


def test_a_game_with_no_goals_of_its_own_has_a_stamp_that_lands_in_the_game_and_then_on_the_card():
    player = Player(DICE)
    play_to_the_end(player)
    assert "Play to the end" not in player.text
    wait_for(player, "Play to the end")
    player.wait(300)
    assert player.cabinet.accessibility.announcement.words == "Stamp! Play to the end."
    wait_for(player, "Full card!")
    player.cabinet.go(None)
    wait_for(player, "0 of 1")
    wait_for(player, "1 of 1")
    wait_for(player, "FULL CARD!")


def test_each_seat_is_judged_on_its_own_bets():
    star = Goal("Be Clover", lambda _, bets: {bet.seat for bet in bets} == {2})
    player = Player(replace(find_games()["tower"], goals=Goals((star,))), seats=2)
    play_to_the_end(player)
    assert [card.earned for card in cards(player)] == [{Mark("tower", 0)}, {Mark("tower", 0), Mark("tower", 1)}]


def test_leaving_before_the_end_earns_nothing():
    player = Player("duel")
    player.wait_until(lambda view: view.history, bot=True, frame_ms=100)
    player.cabinet.go(None)
    player.wait(2000, 100)
    assert "0 of 12" in player.text


def test_a_booth_has_room_for_three_stars():
    with pytest.raises(ValueError, match="room for 3 stars, not 4"):
        Goals((Goals().stamp,) * 4)


def full_card(**options):
    player = Player(**options)
    for card in cards(player):
        card.earned, card.landed = set(EVERY_MARK), set(EVERY_MARK)
    player.wait_until(lambda view: view.finale_ms is not None)
    return player


def test_the_finale_ignores_a_stray_press_ends_at_a_later_one_and_comes_once():
    player = full_card()
    player.press()
    player.wait(2000, 100)
    assert "FULL CARD!" in player.text
    player.press()
    player.wait(2000, 100)
    assert (player.view.finale_ms, player.focus) == (None, "duel")
    assert "Your card is full!" in player.text


@pytest.mark.parametrize("verb", [Verb.LEFT, Verb.RIGHT])
def test_left_and_right_stay_on_a_lone_booth_and_come_back_to_it_from_the_card(verb):
    player = Player(games={"dice": DICE}, worlds=True)
    player.press(verb)
    assert player.focus == "dice"
    player.press(Verb.DOWN)
    assert player.focus == "card"
    player.press(verb)
    assert player.focus == "dice"


def test_on_a_desktop_the_card_can_be_started_again():
    player = full_card()
    player.wait(FINALE_MS + 100, 100)
    player.press(Verb.DOWN)
    player.press()
    player.click("again")
    player.wait(100)
    assert "0 of 12" in player.text


@pytest.mark.parametrize("seats", [1, 2, 4])
@pytest.mark.parametrize("shape", SCREEN_SHAPES)
def test_the_finale_the_card_and_its_goals_are_legible(shape, seats):
    player = full_card(size=SCREEN_SHAPES[shape], seats=seats)
    player.wait(2000, 100)
    assert legibility_faults(player.cabinet) == []
    player.press()
    assert legibility_faults(player.cabinet) == []
    player.click("card")
    assert legibility_faults(player.cabinet) == []
    assert all(goal.text in player.text for game in find_games().values() for goal in game.goals.all)


def test_a_visitor_who_finishes_with_a_full_card_gets_the_finale_and_the_next_gets_an_empty_card():
    visitor = Visitor().start("duel")
    cards(visitor)[0].earned.update(EVERY_MARK)
    visitor.finish()
    wait_for(visitor, "FULL CARD!")
    wait_for(visitor, "THANKS FOR PLAYING")
    assert "12 of 12" in visitor.text
    visitor.wait_until(lambda _: visitor.attracting, frame_ms=100)
    visitor.settle()
    assert "0 of 12" in visitor.start().text


@pytest.mark.slow
def test_the_demo_fills_a_card_by_playing(tmp_path, monkeypatch):
    monkeypatch.setattr(DemoRunner, "picture", lambda runner, name: (name, runner.cabinet.root.view.finale_ms))
    context = DemoContext({"tower": find_games()["tower"]}, shared_frame_renderer(), tmp_path, 1, loader=None)
    shown = dict(picture_card(context))
    assert list(shown) == ["stamp", "goals", "finale-opens", "finale"]
    assert shown["finale"] > shown["finale-opens"] > 0


@pytest.mark.thorough
@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("size", [(480, 270), (270, 480)])
def test_the_finale_does_not_flash(size, reduced_motion):
    def pictures():
        while player.view.finale_ms is not None:
            player.send(ms=1000 / 30)
            yield player.picture()

    settings = Settings(access=AccessSettings(reduced_motion=reduced_motion))
    player = full_card(size=size, worlds=True, preferences=Preferences(settings))
    area, rate = eyes.flashing(pictures(), 1000 / 30)
    print(f"{rate} flashes a second, and more than three over {area:.0%} of a field")
    assert area <= eyes.MOST_AREA
