"""Announces which players are not ready yet, and how long they have left."""

import math

from cabinet.access.outline import repeats
from cabinet.contract.seat import names
from cabinet.contract.view import View
from cabinet.language import tr, tr_plural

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
        awaited = [seat.number for seat in view.seats if not seat.ready and not seat.gone]
        if not awaited:
            return ""
        seconds = tr_plural("{count} second.", "{count} seconds.", math.ceil(left_ms / 1000))
        if before is not None:
            return tr("{name}: {text}", name=names(awaited), text=seconds)
        ready = [seat.number for seat in view.seats if seat.ready and not seat.gone]
        who = tr_plural("{seats} is ready.", "{seats} are ready.", len(ready), seats=names(ready))
        return seconds if repeats(who, said) else f"{who} {seconds}"
