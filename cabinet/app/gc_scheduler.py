"""Runs Python's full garbage collections between plays, because each one drops a frame."""

import ctypes
import gc
import sys
from contextlib import suppress

YOUNG_THRESHOLDS = (700, 10)
NEVER = 2**30
COLLECT_EVERY_MS = 60_000


class GcScheduler:
    """Young objects are still collected automatically. Full collections run on a timer."""

    def __init__(self) -> None:
        gc.set_threshold(*YOUNG_THRESHOLDS, NEVER)
        gc.freeze()
        self._since_collection_ms = 0.0

    def advance(self, real_ms: float, *, between_plays: bool) -> None:
        self._since_collection_ms += real_ms
        if between_plays and self._since_collection_ms >= COLLECT_EVERY_MS:
            self._since_collection_ms = 0.0
            gc.collect()
            _trim_heap()

    def after_load(self, loaded: bool) -> None:
        """Called during a fade. If a world was `loaded`, live objects are frozen so that collections skip them."""
        if loaded:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        _trim_heap()


def _trim_heap() -> None:
    """Return freed memory to the system, which glibc does not do by itself for the middle of its heap."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries have no such function.
            ctypes.CDLL(None).malloc_trim(0)
