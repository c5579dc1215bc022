"""Limits how often one caller may call. Each worker counts for itself, so that a refusal costs no query."""

from collections.abc import Callable
from typing import Any

from boltons.cacheutils import LRU

PER_SECOND = 100
BURST = 500
MOST_CALLERS = 20_000


class RateLimit:
    """Keeps a token bucket for each cabinet whose token has been accepted, and for each other address."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._buckets: Any = LRU(MOST_CALLERS)

    def recognize(self, token_hash: str) -> None:
        """Give a cabinet its own bucket, so that others at its address cannot use up its calls."""
        self._buckets.setdefault(token_hash, (BURST, self._clock()))

    def allows(self, token_hash: str, address: str) -> bool:
        caller = token_hash if token_hash in self._buckets else f"from {address}"
        now = self._clock()
        left, counted_at = self._buckets.get(caller, (BURST, now))
        left = min(BURST, left + max(0, now - counted_at) * PER_SECOND)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        return bool(left >= 1)
