"""Announces which players are not ready yet, and how long they have left."""

import math

from cabinet.access.outline import repeats
from cabinet.contract.seat import SeatView
from cabinet.contract.view import View

LAST_WARNING_MS = 4000
"""The last warning leaves time to hear it and respond."""


class ReadyCountdown:
    """Speaks at most twice for each wait. Seats that become ready in between are marked by a chime."""

    def __init__(self) -> None:
        self._left_ms: float | None = None

    def announcement(self, view: View, said: str) -> str:
        """`said` holds this frame's other announcements, which may already have named the ready seats."""
        before, left_ms = self._left_ms, view.ready_left_ms
        self._left_ms = left_ms
        if left_ms is None or not (before is None or left_ms <= LAST_WARNING_MS < before):
            return ""
        awaited = [seat for seat in view.seats if not seat.ready and not seat.gone]
        if not awaited:
            return ""
        seconds = f"{math.ceil(left_ms / 1000)} seconds"
        if before is not None:
            return f"{_names(awaited)}: {seconds}."
        ready = [seat for seat in view.seats if seat.ready and not seat.gone]
        who = f"{_names(ready)} {'is' if len(ready) == 1 else 'are'} ready."
        return f"{seconds}." if repeats(who, said) else f"{who} {seconds}."


def _names(seats: list[SeatView]) -> str:
    *others, last = (seat.name for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last
