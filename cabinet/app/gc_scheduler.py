"""Keeps Python's full collections, each of which would drop a frame, out of plays, and memory from piling up."""

import ctypes
import gc
import sys
from contextlib import suppress
from functools import cache

YOUNG_THRESHOLDS = (700, 10)
NEVER = 2**30
SWEEP_EVERY_MS = 60_000
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
SPARE_HEAP_BYTES = 8 * 2**20
MAPPED_FROM_BYTES = {True: 128 * 2**10, False: 3 * 2**20}
"""By whether a world is loading. A block that glibc maps by itself leaves no hole in the heap when it goes, but is slow
to get. So what loading makes is mapped, and a sound that starts in a play is not."""


class GcScheduler:
    """Young garbage still goes by itself. The old goes between plays, so it goes on a cabinet that never rests."""

    def __init__(self) -> None:
        gc.set_threshold(*YOUNG_THRESHOLDS, NEVER)
        gc.freeze()
        _ask_glibc("mallopt", M_TRIM_THRESHOLD, SPARE_HEAP_BYTES)
        self._unswept_ms = 0.0
        self._loading: bool | None = None

    def advance(self, real_ms: float, *, between_plays: bool, loading: bool = False) -> None:
        if loading != self._loading:
            self._loading = loading
            _ask_glibc("mallopt", M_MMAP_THRESHOLD, MAPPED_FROM_BYTES[loading])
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
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *args: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(_c_library(), function)(*args)


@cache
def _c_library() -> ctypes.CDLL:
    return ctypes.CDLL(None)
