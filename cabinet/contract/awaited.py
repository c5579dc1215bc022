"""Times a table's requests to the house, so that a quick answer and a slow one are shown at the same moment."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cabinet.contract.house import Accepted, Answer, Refusal


@dataclass(slots=True)
class AwaitedAnswer:
    answer: Answer
    accepted: Callable[[Accepted[Any]], None]
    refused: Callable[[], None] | None
    left_ms: float | None = None
    """How long until an acceptance is due. If this is None, it is taken when it comes and the phase never waits."""
    rewinds: bool = False
    """Whether a refusal runs the phase back to its start."""
    declined: bool = False
    """Whether its refusal has been shown."""

    @property
    def refusal(self) -> Refusal | None:
        result = self.answer.result() if self.answer.done() else None
        return result if isinstance(result, Refusal) else None

    def phase_step(self, ms: float) -> float:
        """Returns how far the phase may move in a frame that lasts `ms`. It is negative during a rewind."""
        if self.rewinds and self.refusal:
            return -ms
        return ms if self.left_ms is None or self.answer.done() else min(ms, self.left_ms)

    def pass_time(self, ms: float) -> None:
        if self.left_ms is not None:
            self.left_ms = max(0.0, self.left_ms - ms)

    def time_to_call_back(self, elapsed_ms: float) -> bool:
        if self.refusal:
            return not (self.rewinds and elapsed_ms)
        return self.answer.done() and not self.left_ms
