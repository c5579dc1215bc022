"""Runs Python's full garbage collections between plays, because each one drops a frame, and keeps the heap small."""

import ctypes
import gc
import sys
from contextlib import suppress

YOUNG_THRESHOLDS = (700, 10)
NEVER = 2**30
COLLECT_EVERY_MS = 60_000
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
SPARE_HEAP_BYTES = 4 * 2**20
MAPPED_WHILE_LOADING, MAPPED_IN_PLAY = 128 * 2**10, 3 * 2**20
"""glibc maps blocks from these sizes up. A mapped block leaves no hole in the heap when freed, but is slow to get.

With glibc's own thresholds, the holes left by loading the worlds take about 20 MB.
"""


class GcScheduler:
    """Young objects are still collected automatically. Full collections run on a timer."""

    def __init__(self) -> None:
        gc.set_threshold(*YOUNG_THRESHOLDS, NEVER)
        gc.freeze()
        _call_glibc("mallopt", M_TRIM_THRESHOLD, SPARE_HEAP_BYTES)
        self._since_collection_ms = 0.0
        self._loading: bool | None = None

    def advance(self, real_ms: float, *, between_plays: bool, loading: bool = False) -> None:
        if loading != self._loading:
            self._loading = loading
            _call_glibc("mallopt", M_MMAP_THRESHOLD, MAPPED_WHILE_LOADING if loading else MAPPED_IN_PLAY)
        self._since_collection_ms += real_ms
        if between_plays and self._since_collection_ms >= COLLECT_EVERY_MS:
            self._since_collection_ms = 0.0
            gc.collect()
            _trim_heap()

    def after_load(self, loaded: bool, dropped: bool = False) -> None:
        """Called during a fade. If a world was `loaded`, live objects are frozen so that collections skip them.

        Looking through the frozen ones takes about 100 ms, so it is done only if a world was `dropped` too.
        """
        if loaded:
            if dropped:
                gc.unfreeze()
            gc.collect()
            gc.freeze()
        _trim_heap()


def _trim_heap() -> None:
    """Return freed memory to the system, which glibc does not do by itself for the middle of its heap."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries have no such function.
            getattr(ctypes.CDLL(None), function)(*arguments)
