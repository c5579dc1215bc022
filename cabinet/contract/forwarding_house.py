"""A base for a house that stands in front of another, to watch or limit what a table asks of it."""

from collections.abc import Sequence

from cabinet.contract.house import Answer, House
from cabinet.contract.receipt import Promise
from cabinet.contract.rules import Action


class ForwardingHouse:
    def __init__(self, house: House) -> None:
        self._house = house

    @property
    def next_promise(self) -> Promise:
        return self._house.next_promise

    def wallet(self, seat: int) -> int:
        return self._house.wallet(seat)

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        return self._house.open(game, actions)

    def act(self, actions: Sequence[Action]) -> Answer:
        return self._house.act(actions)

    def abandon(self) -> None:
        self._house.abandon()

    def practice(self) -> House:
        return self._house.practice()
