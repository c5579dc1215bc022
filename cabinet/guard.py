"""Keeps the show going through an exception, unless the same show cannot be kept going."""

import logging
from collections import deque
from collections.abc import Callable
from time import monotonic

from cabinet.machine import Cabinet

MOST_CRASHES = 5
WITHIN_SECONDS = 3.0

log = logging.getLogger(__name__)


class CrashGuard:
    """Crashes that come faster than a player could cause them are the menu's own, and only a restart can help."""

    def __init__(self, cabinet: Cabinet, clock: Callable[[], float] = monotonic) -> None:
        self._cabinet = cabinet
        self._clock = clock
        self._crashes: deque[float] = deque(maxlen=MOST_CRASHES)

    def run(self, frame: Callable[[], None]) -> None:
        try:
            frame()
        except Exception:
            log.exception("%s crashed", self._cabinet.place.title)
            self._crashes.append(self._clock())
            if len(self._crashes) == MOST_CRASHES and self._crashes[-1] - self._crashes[0] < WITHIN_SECONDS:
                raise
            self._cabinet.recover()
