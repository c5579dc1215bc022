"""Catches an exception in a frame, and sends the cabinet back to its menu or title."""

import logging
from collections.abc import Callable

from cabinet.app.cabinet import Cabinet
from cabinet.screens.screen import RootScreen

MOST_REPEATED_CRASHES = 3

log = logging.getLogger(__name__)


class CrashGuard:
    """If the fallback screen keeps crashing too, the exception ends the program so that it can be restarted."""

    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._fallback: RootScreen | None = None
        self._repeated_crashes = 0

    def run(self, frame: Callable[[], None]) -> None:
        cabinet = self._cabinet
        try:
            frame()
        except Exception:
            log.exception("%s crashed", cabinet.root.title)
            self._repeated_crashes = (
                self._repeated_crashes + 1 if cabinet.top is self._fallback and not cabinet.switching else 0
            )
            if self._repeated_crashes == MOST_REPEATED_CRASHES:
                raise
            cabinet.recover()
            self._fallback = cabinet.root
