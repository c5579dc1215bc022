"""Holds every game to the exhibitor's largest chip, even one that chooses its stakes in its own way."""

from collections.abc import Sequence
from concurrent.futures import Future

from cabinet.contract.house import Answer, House, Refusal
from cabinet.contract.money import CHIPS, chip_text
from cabinet.contract.receipt import Promise
from cabinet.contract.rules import Action
from cabinet.language import marked
from cabinet.screens.services import Roster


class LimitedHouse:
    """If every chip is allowed, there is no limit, because a game may stake several chips at once."""

    def __init__(self, house: House, party: Roster) -> None:
        self._house = house
        self._party = party

    @property
    def next_promise(self) -> Promise:
        return self._house.next_promise

    def wallet(self, seat: int) -> int:
        return self._house.wallet(seat)

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        return self._refusal(actions) or self._house.open(game, actions)

    def act(self, actions: Sequence[Action]) -> Answer:
        return self._refusal(actions) or self._house.act(actions)

    def abandon(self) -> None:
        self._house.abandon()

    def practice(self) -> House:
        return self._house.practice()

    def _refusal(self, actions: Sequence[Action]) -> Answer | None:
        largest = self._party.largest_chip
        if largest == CHIPS[-1] or all(action.stake <= largest for action in actions):
            return None
        answer: Answer = Future()
        answer.set_result(Refusal(marked("The largest bet here is {chip}.", chip=lambda: chip_text(largest))))
        return answer
