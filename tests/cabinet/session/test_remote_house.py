"""A cabinet on a house that offers only the protocols, and answers late or never, as one across a network may."""

import inspect

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import Refused
from cabinet.house.protocols import CabinetHouse, OperatorRecords
from cabinet.screens.kiosk.demonstration import Demonstration
from cabinet.session.answers import ANSWER_LIMIT_MS, NO_ANSWER
from cabinet.session.session import State
from cabinet.testing.player import Player
from cabinet.tools.demo.operator_tour import TOUR
from tests.support.slow_house import new_ledger, slow_house
from tests.support.visitor import SLOW_FRAME_MS, Visitor, kiosk_settings

PAST_THE_LIMIT = ANSWER_LIMIT_MS / 1000 + 1


class Only:
    """Passes on the members of a protocol, and fails the test at any other."""

    def __init__(self, protocol, target):
        self._members = {name for part in protocol.__mro__ for name in (*vars(part), *inspect.get_annotations(part))}
        self._target = target

    def __getattr__(self, name):
        assert name in self._members, f"{name} is not in the protocol"
        return getattr(self._target, name)


class RemoteHouse(Only):
    def __init__(self):
        self.test_ledger = new_ledger()
        house, self.test_link = slow_house(ledger=self.test_ledger)
        super().__init__(CabinetHouse, house)
        self.records = Only(OperatorRecords, house.records)

    def practice(self):
        return RemoteHouse()


@pytest.fixture
def house():
    return RemoteHouse()


def words(player):
    return " ".join(player.text.split())


def refuse(*_, **__):
    raise Refused("The hall is closed.")


@pytest.mark.parametrize("game", ["duel", "moles", "tower"])
def test_a_game_is_played_to_its_receipt_when_every_answer_is_late(house, game):
    player = Player(game, house=house)

    def answer_late(view):
        house.test_link.catch_up()
        house.test_link.hold()
        return view.receipt

    player.wait_until(answer_late, bot=True, frame_ms=SLOW_FRAME_MS)
    player.press(Verb.FAIRNESS)
    house.test_link.catch_up()
    player.send()
    assert "Record" in player.text


def test_a_new_wallet_that_is_not_answered_neither_blocks_the_screen_nor_counts_as_refused(house):
    player = Player("duel", house=house)
    house.test_link.hold()
    player.cabinet.new_wallet(1)
    player.wait(ANSWER_LIMIT_MS - 1000, SLOW_FRAME_MS)
    assert player.cabinet.switching
    player.wait(10_000, SLOW_FRAME_MS)
    assert player.cabinet.takes_input
    assert NO_ANSWER in words(player)
    house.test_link.catch_up()
    player.send()
    assert NO_ANSWER not in words(player)
    assert player.view.player.wallet == NEW_WALLET


def test_a_visit_that_is_refused_after_the_limit_still_ends_and_says_why(house, monkeypatch):
    visitor = Visitor(house=house)
    house.test_link.hold()
    visitor.tap("RETURN")
    visitor.idle(PAST_THE_LIMIT)
    assert visitor.in_menu
    monkeypatch.setattr(house.test_ledger, "add_visit", refuse)
    house.test_link.catch_up()
    visitor.settle()
    assert visitor.attracting
    assert "The hall is closed." in visitor.text


def test_a_kiosk_whose_house_never_answers_goes_back_to_attracting(house):
    visitor = Visitor(house=house).start()
    house.test_link.hold()
    visitor.cabinet.finish(1)
    assert visitor.cabinet.session.state is State.FAREWELL
    visitor.idle(PAST_THE_LIMIT)
    assert visitor.attracting
    assert NO_ANSWER in words(visitor)
    visitor.wait_until(lambda _: isinstance(visitor.cabinet.root, Demonstration), frame_ms=SLOW_FRAME_MS)


def test_a_late_answer_still_brings_the_farewell(house):
    visitor = Visitor(house=house).start()
    house.test_link.hold()
    visitor.cabinet.finish(1)
    visitor.idle(3)
    house.test_link.catch_up()
    visitor.settle()
    assert "THANKS FOR PLAYING" in visitor.text


def test_a_coin_that_cannot_be_stored_is_reported_and_still_counts(house):
    visitor = Visitor(kiosk_settings(free_play=False), house=house)
    visitor.tap("5")
    visitor.settle()
    house.test_ledger.database.exec_driver_sql("PRAGMA query_only = ON")
    visitor.tap("5")
    assert "The coin still counts." in words(visitor)
    assert house.coins == 1


def test_a_kiosk_gives_no_new_wallet(house):
    visitor = Visitor(house=house).start()
    visit = house.test_ledger.in_progress().visits[1].visit
    visitor.cabinet.new_wallet(1)
    visitor.settle()
    assert (visitor.in_menu, house.test_ledger.in_progress().visits[1].visit) == (True, visit)


def test_the_operator_reaches_every_page_while_the_house_is_silent(house):
    player, seen = Player(house=house), ""
    house.test_link.hold()
    player.press(Verb.OPERATOR)
    for _, intents in TOUR:
        for intent in intents:
            player.send(intent, ms=SLOW_FRAME_MS)
        seen += player.text
    assert "Reading the ledger…" in seen
