"""Limits how often one caller may call. Each worker counts for itself, so that a refusal costs no query."""

import time
from collections.abc import Callable

from boltons.cacheutils import LRU

PER_SECOND = 100
BURST = 500
MOST_CALLERS = 20_000


class RateLimit:
    """Keeps a token bucket for each cabinet whose token has been accepted, and for each other address."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = LRU(MOST_CALLERS)

    def recognize(self, authorization: str) -> None:
        """Give a cabinet its own bucket, so that others at its address cannot use up its calls."""
        self._buckets.setdefault(authorization, (BURST, self._clock()))

    def allows(self, authorization: str, address: str) -> bool:
        caller = authorization if authorization in self._buckets else f"\n{address}"  # No header holds a line break.
        now = self._clock()
        left, counted_at = self._buckets.get(caller, (BURST, now))
        left = min(BURST, left + (now - counted_at) * PER_SECOND)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        return left >= 1
