"""Delivers a round's actions to the house in order and once each, although play does not wait for the answers."""

from concurrent.futures import wait

from cabinet.contract.house import Accepted, Answer, House, Refusal, SureAnswer
from cabinet.contract.rules import Action
from games.moles.rules import Outcome

RETRY_MS = 250
LAST_ANSWER_SECONDS = 2.5
"""A player who leaves waits this long at most for an answer. A locked ledger gives one in two seconds."""


class Outbox:
    """Only one request is out at a time. If there were two, the house could refuse a bomb and accept the next mole."""

    def __init__(self, house: House) -> None:
        self.recorded: list[Action] = []
        self.unrecorded: list[Action] = []
        self.refused: Answer | None = None
        """The latest answer, if it was a refusal."""
        self.settled: Accepted[Outcome] | None = None
        """The answer that ended the play."""
        self._house = house
        self._request: tuple[Answer, int] | None = None
        """The answer that is awaited, and how many actions it is for."""
        self._retry_in_ms = 0.0

    @property
    def fault(self) -> str:
        """The house's reason, if it refused the latest request."""
        result = self.refused.result() if self.refused else None
        return result.reason if isinstance(result, Refusal) else ""

    def add(self, action: Action) -> None:
        self.unrecorded.append(action)
        self.run(0)

    def run(self, ms: float) -> None:
        self._retry_in_ms -= ms
        self.take_answer()
        if self._retry_in_ms <= 0:
            self._send()

    def take_answer(self) -> None:
        if self._request is None or not self._request[0].done():
            return
        (answer, count), self._request = self._request, None
        result = answer.result()
        if isinstance(result, Refusal):
            self.refused, self._retry_in_ms = answer, RETRY_MS
        else:
            self.recorded += self.unrecorded[:count]
            del self.unrecorded[:count]
            self.refused, self.settled = None, result if result.receipt else None

    def abandon(self) -> None:
        """Offers what is left once more, and then ends the play. The house pays for the hits that it has recorded."""
        if self._request and isinstance(self._request[0], SureAnswer) and not self._request[0].done():
            del self.unrecorded[: self._request[1]]  # The rest may follow at once, so no frame waits for a network.
            self._request = None
        elif self._request:
            wait([self._request[0]], LAST_ANSWER_SECONDS)
        self.take_answer()
        self._send()
        self._house.abandon()

    def _send(self) -> None:
        if self.unrecorded and self._request is None:
            self._request = self._house.act(tuple(self.unrecorded)), len(self.unrecorded)
