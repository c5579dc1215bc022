"""Follows requests to the house until they are answered, so that no refusal is lost and no screen waits for ever."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from cabinet.contract.house import Refusal
from cabinet.house.protocols import CabinetHouse
from cabinet.language import marked
from cabinet.screens.banners import Banners

ANSWER_LIMIT_MS = 15_000
"""This is longer than a wait for the beacon, which a request may be queued behind."""
SETTLE_AGAIN_MS = 5000
NO_ANSWER = marked("The ledger has not answered yet. The cabinet is still asking.")
OVERDUE = marked(
    "The ledger cannot be written. Whatever the last play pays is still owed, and will be paid once it can."
)


class Request(NamedTuple):
    answer: Future[Any]
    then: Callable[[Refusal | None], None] | None
    seat: int | None


class Answers:
    def __init__(self, house: CabinetHouse, banners: Banners) -> None:
        self._house = house
        self._banners = banners
        self._pending: deque[Request] = deque()
        self._blocker: Future[Any] | None = None
        self._silent_ms = 0.0
        self._overdue_ms: float | None = None

    @property
    def blocking(self) -> bool:
        """Whether the next screen must wait. It stops waiting once the house has been silent for too long."""
        return self._silent_ms < ANSWER_LIMIT_MS and any(each.answer is self._blocker for each in self._pending)

    @property
    def warning(self) -> str:
        return NO_ANSWER if self._silent_ms >= ANSWER_LIMIT_MS else OVERDUE if self._house.overdue else ""

    def watch(
        self,
        answer: Future[Any],
        then: Callable[[Refusal | None], None] | None = None,
        *,
        seat: int | None = None,
        block: bool = False,
    ) -> None:
        """However late the answer comes, `then` is called with the refusal or None, and a refusal is shown."""
        self._pending.append(Request(answer, then, seat))
        if block:
            self._blocker = answer

    def keep_waiting(self) -> None:
        """Start the limit on silence again, because something else is telling the players why they wait."""
        self._silent_ms = 0.0

    def forget(self) -> bool:
        """Stop following every request, and return whether any was unanswered."""
        unanswered = not all(each.answer.done() for each in self._pending)
        self._pending.clear()
        return unanswered

    def advance(self, ms: float, real_ms: float) -> None:
        self._retry_overdue_play(real_ms)
        was_silent = self._silent_ms >= ANSWER_LIMIT_MS
        self._silent_ms = self._silent_ms + ms if self._house.busy else 0.0
        if self._silent_ms >= ANSWER_LIMIT_MS and not was_silent:
            self._banners.show(NO_ANSWER)  # An overlay hides the lasting warning, but not this one.
        while self._pending and self._pending[0].answer.done():
            answer, then, seat = self._pending.popleft()
            refusal = result if isinstance(result := answer.result(), Refusal) else None
            if then:
                then(refusal)
            if refusal:
                self._banners.show(refusal.reason, seat)

    def _retry_overdue_play(self, real_ms: float) -> None:
        if self._house.overdue:
            self._overdue_ms = (self._overdue_ms or 0.0) + real_ms
            if self._overdue_ms >= SETTLE_AGAIN_MS and not self._house.busy:
                self._overdue_ms = 0.0
                self._house.settle_overdue()
        elif self._overdue_ms is not None:
            self._overdue_ms = None
            self._banners.show(marked("The last play has now been settled."))
