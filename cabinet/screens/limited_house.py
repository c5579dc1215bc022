"""Holds every game to the exhibitor's largest chip, even one that chooses its stakes in its own way."""

from collections.abc import Sequence
from concurrent.futures import Future

from cabinet.contract.forwarding_house import ForwardingHouse
from cabinet.contract.house import Answer, House, Refusal
from cabinet.contract.money import CHIPS, chip_text
from cabinet.contract.rules import Action
from cabinet.language import marked
from cabinet.screens.services import Roster


class LimitedHouse(ForwardingHouse):
    """If every chip is allowed, there is no limit, because a game may stake several chips at once."""

    def __init__(self, house: House, party: Roster) -> None:
        super().__init__(house)
        self._party = party

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        return self._refusal(actions) or super().open(game, actions)

    def act(self, actions: Sequence[Action]) -> Answer:
        return self._refusal(actions) or super().act(actions)

    def _refusal(self, actions: Sequence[Action]) -> Answer | None:
        largest = self._party.largest_chip
        if largest == CHIPS[-1] or all(action.stake <= largest for action in actions):
            return None
        answer: Answer = Future()
        answer.set_result(Refusal(marked("The largest bet here is {chip}.", chip=lambda: chip_text(largest))))
        return answer
