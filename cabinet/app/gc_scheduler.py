"""Keeps Python's full collections, each of which would drop a frame, out of plays, and memory from piling up."""

import ctypes
import gc
import sys
from contextlib import suppress

YOUNG_THRESHOLDS = (700, 10)
NEVER = 2**30
SWEEP_EVERY_MS = 60_000


class GcScheduler:
    """Young garbage still goes by itself. The old goes between plays, so it goes on a cabinet that never rests."""

    def __init__(self) -> None:
        gc.set_threshold(*YOUNG_THRESHOLDS, NEVER)
        gc.freeze()
        self._unswept_ms = 0.0

    def advance(self, real_ms: float, *, between_plays: bool) -> None:
        self._unswept_ms += real_ms
        if between_plays and self._unswept_ms >= SWEEP_EVERY_MS:
            self._unswept_ms = 0.0
            gc.collect()
            _give_back_free_memory()

    def tidy(self, loaded: bool) -> None:
        """Behind a transition. What is alive once a world is `loaded` is there to stay, and sweeps pass it over."""
        if loaded:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        _give_back_free_memory()


def _give_back_free_memory() -> None:
    """glibc keeps what was freed in the middle of its heap until it is asked for it."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries have no such function.
            ctypes.CDLL(None).malloc_trim(0)
