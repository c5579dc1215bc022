"""Lets the base table tell which answers open a real play, without the game's help."""

from collections.abc import Sequence
from weakref import WeakSet

from cabinet.contract.house import Answer, House
from cabinet.contract.receipt import Promise
from cabinet.contract.rules import Action


class WatchedHouse:
    """Passes every call on, and remembers the answers to `open`. A practice house is not watched."""

    def __init__(self, house: House) -> None:
        self._house = house
        self.openings: WeakSet[Answer] = WeakSet()

    @property
    def next_promise(self) -> Promise:
        return self._house.next_promise

    def wallet(self, seat: int) -> int:
        return self._house.wallet(seat)

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        answer = self._house.open(game, actions)
        self.openings.add(answer)
        return answer

    def act(self, actions: Sequence[Action]) -> Answer:
        return self._house.act(actions)

    def abandon(self) -> None:
        self._house.abandon()

    def practice(self) -> House:
        return self._house.practice()
