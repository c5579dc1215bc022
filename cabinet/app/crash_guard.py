"""Keeps the show going through an exception, for as long as there is a menu to go back to."""

import logging
from collections.abc import Callable

from cabinet.app.cabinet import Cabinet
from cabinet.screens.screen import RootScreen

MOST_RELAPSES = 3

log = logging.getLogger(__name__)


class CrashGuard:
    """If the place that it falls back on keeps crashing too, only a restart can help, so it lets the program end."""

    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._refuge: RootScreen | None = None
        self._relapses = 0

    def run(self, frame: Callable[[], None]) -> None:
        cabinet = self._cabinet
        try:
            frame()
        except Exception:
            log.exception("%s crashed", cabinet.root.title)
            self._relapses = self._relapses + 1 if cabinet.top is self._refuge and not cabinet.switching else 0
            if self._relapses == MOST_RELAPSES:
                raise
            cabinet.recover()
            self._refuge = cabinet.root
