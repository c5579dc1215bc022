"""Every screen that a kiosk adds, at every shape."""

import time
from itertools import product

import pytest

from cabinet.contract.card import Card
from cabinet.contract.game import find_games
from cabinet.contract.intents import Intent, Verb
from cabinet.house.scores import TABLE_LENGTH, add_score
from cabinet.screens.kiosk.cards import HowToPlayCard, ScoresCard
from cabinet.screens.kiosk.farewell import Farewell
from cabinet.screens.kiosk.scores import Result
from cabinet.screens.kiosk.sign_off import Leaver
from cabinet.screens.kiosk.signs.seat_notices import QUESTION, WARNING
from cabinet.screens.kiosk.signs.summary import RankLine
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from tests.cabinet.session.kiosk.party import Friends
from tests.support.slow_house import new_ledger, slow_house
from tests.support.visitor import Visitor, kiosk_settings

SHAPES = (*SCREEN_SHAPES.values(), (720, 960))


def assert_legible(visitor):
    for size in SHAPES:
        visitor.resize(size)
        assert legibility_faults(visitor.cabinet) == [], size


def show_card(visitor, card):
    while not isinstance(visitor.cabinet.root, card):
        visitor.cabinet.session.attract.move_on()
        visitor.settle()


def kiosk_with_full_tables(settings=None):
    """The tables hold the widest initials and figures that there can be."""
    ledger = new_ledger()
    visitor = Visitor(settings, house=slow_house(ledger=ledger)[0])
    charts = [(game.id, chart, 120) for game in find_games().values() for chart in game.charts]
    for _ in range(TABLE_LENGTH):
        visitor.house.start_visit(1)
        visit = visitor.house.end_visit(1).result().visit
        visitor.house.records.sign(visit, "WWW")
        for game, chart, value in [*charts, ("", "wallet", 12_221_250)]:
            add_score(ledger, (game, chart), visit, value, round(time.time() * 1000), slowed=True)
    return visitor


@pytest.mark.parametrize("games", [("duel",), ("moles",), ("tower", "moles"), ("duel", "moles", "tower")])
def test_the_cards(games):
    visitor = kiosk_with_full_tables(kiosk_settings(games=games, free_play=len(games) == 3, input__profile="panel"))
    visitor.tap("F2")
    assert_legible(visitor)
    for card in (HowToPlayCard, ScoresCard):
        show_card(visitor, card)
        assert_legible(visitor)
    assert "WWW" in visitor.text


@pytest.mark.parametrize("game", [None, *find_games()])
def test_a_visit(game):
    visitor = Visitor(kiosk_settings(turn_minutes=600, idle_seconds=21)).start(game)
    visitor.house.add_coin()
    assert_legible(visitor)
    visitor.stay_away(22)
    assert_legible(visitor)
    visitor.tap("RETURN")
    assert_legible(visitor)
    visitor.idle(1)
    visitor.tap("ESCAPE", "ESCAPE")
    assert_legible(visitor)
    visitor.touch("cabinet.finish")
    assert_legible(visitor)


@pytest.mark.parametrize(("game", "seats"), list(product(find_games(), (2, 4))))
def test_a_seats_warning_and_question_take_the_place_of_its_station(game, seats):
    friends = Friends(coins=3, free_play=False, idle_seconds=20).clover_joins()
    for _ in range(seats - 2):
        friends.join()
    friends.enter(game)
    for _ in range(21):
        friends.send(Intent(Verb.AIM, seats), ms=1000)
    assert friends.shows(WARNING, 1)
    assert_legible(friends)
    friends.tap("SPACE")
    assert friends.shows(QUESTION, 1)
    assert_legible(friends)


@pytest.mark.parametrize("leavers", [[Leaver()], [Leaver(4), Leaver(2)]])
def test_the_farewell_of_a_visitor_who_made_every_table(leavers):
    visitor = kiosk_with_full_tables().start()
    visitor.finish()
    rank = RankLine("Whack-A-Mole: 120 points at Frantic", "No. 5 of all time", "#ffffff")
    results = [(leaver, Result(1, 12_221_250, (rank,) * 6, leaver.seat or 1, Card())) for leaver in leavers]
    visitor.cabinet.open(Farewell(visitor.cabinet, visitor.cabinet.services, None, "THANKS FOR PLAYING", results))
    visitor.settle()
    for control in ("onward", "done", "onward"):
        assert_legible(visitor)
        visitor.touch(control)
        visitor.idle(1)
