"""Delivers a round's actions to the house in order and once each, although play does not wait for the answers."""

from collections import deque
from concurrent.futures import wait
from typing import NamedTuple

from cabinet.contract.house import Accepted, Answer, House, Refusal, SureAnswer
from cabinet.contract.rules import Action
from games.moles.rules import Outcome

RETRY_MS = 250
LAST_ANSWER_SECONDS = 2.5
"""A player who leaves waits this long at most for an answer. A locked ledger gives one in two seconds."""


class Request(NamedTuple):
    answer: Answer
    actions: tuple[Action, ...]


class Outbox:
    """A request waits for the one before it, or the house could refuse a bomb and accept the next mole.

    A house whose answers are sure is given each action at once instead, so that it can keep them through a crash.
    """

    def __init__(self, house: House) -> None:
        self.recorded: list[Action] = []
        self.refused: Answer | None = None
        """The latest answer, if it was a refusal."""
        self.settled: Accepted[Outcome] | None = None
        """The answer that ended the play."""
        self._house = house
        self._requests: deque[Request] = deque()
        self._unsent: list[Action] = []
        self._retry_in_ms = 0.0

    @property
    def unrecorded(self) -> list[Action]:
        return [*(action for request in self._requests for action in request.actions), *self._unsent]

    @property
    def fault(self) -> str:
        """The house's reason, if it refused the latest request."""
        result = self.refused.result() if self.refused else None
        return result.reason if isinstance(result, Refusal) else ""

    def add(self, action: Action) -> None:
        self._unsent.append(action)
        self.run(0)

    def run(self, ms: float) -> None:
        self._retry_in_ms -= ms
        self.take_answers()
        if self._retry_in_ms <= 0:
            self._send()

    def take_answers(self) -> None:
        refused: list[Action] = []
        while self._requests and self._requests[0].answer.done():
            answer, actions = self._requests.popleft()
            if isinstance(result := answer.result(), Refusal):
                refused += actions
                self.refused, self._retry_in_ms = answer, RETRY_MS
            else:
                self.recorded += actions
                self.refused, self.settled = None, result if result.receipt else None
        self._unsent[:0] = refused

    def abandon(self) -> None:
        """Offers what is left once more, and then ends the play. The house pays for the hits that it has recorded."""
        if self._must_wait:
            wait([self._requests[-1].answer], LAST_ANSWER_SECONDS)
        self.take_answers()
        self._send()
        self._house.abandon()

    @property
    def _must_wait(self) -> bool:
        return bool(self._requests) and not isinstance(self._requests[-1].answer, SureAnswer)

    def _send(self) -> None:
        """A request that has not set off yet is replaced by a longer one, so that a slow link builds up no queue."""
        if self._unsent and not self._must_wait:
            earlier = self._requests.pop().actions if self._requests and self._requests[-1].answer.cancel() else ()
            actions, self._unsent = (*earlier, *self._unsent), []
            self._requests.append(Request(self._house.act(actions), actions))
