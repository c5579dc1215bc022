"""Counts one coin for each closing of a coin switch, however its contacts bounce."""

import math
from collections.abc import Hashable

SETTLE_MS = 30
"""A switch must have been open for this long before it can count another coin."""
STALL_MS = 250
"""A second coin can drop during a frame this long, so a closing after such a frame always counts."""


class CoinSwitches:
    """Events carry no time, so the gap between two is taken to be the whole frames that lie between them."""

    def __init__(self) -> None:
        self._now_ms = self._earliest_closing_ms = 0.0
        self._opened_at_ms: dict[Hashable, float] = {}

    def begin_frame(self, ms: float) -> None:
        self._earliest_closing_ms = self._now_ms + (ms if ms >= STALL_MS else 0)
        self._now_ms += ms

    def open(self, switch: Hashable) -> None:
        self._opened_at_ms[switch] = self._now_ms

    def close(self, switch: Hashable) -> bool:
        """Returns true for a coin, and false for a bounce."""
        return self._earliest_closing_ms - self._opened_at_ms.pop(switch, -math.inf) >= SETTLE_MS
