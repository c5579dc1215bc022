"""Lets the base table tell which answers open a real play, without the game's help."""

from collections.abc import Sequence
from weakref import WeakSet

from cabinet.contract.forwarding_house import ForwardingHouse
from cabinet.contract.house import Answer, House
from cabinet.contract.rules import Action


class WatchedHouse(ForwardingHouse):
    """Remembers the answers to `open`. A practice house is not watched."""

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.openings: WeakSet[Answer] = WeakSet()

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        answer = super().open(game, actions)
        self.openings.add(answer)
        return answer
