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
MALLOC_OPTIONS = {M_MMAP_THRESHOLD: 512 * 2**10, M_TRIM_THRESHOLD: 8 * 2**20}
"""Left to itself, glibc soon puts even framebuffers on its heap, which they leave full of holes."""


class Sweeper:
    """Young garbage still goes by itself. The old goes between plays, so it goes on a cabinet that never rests."""

    def __init__(self) -> None:
        gc.set_threshold(*YOUNG_THRESHOLDS, NEVER)
        gc.freeze()
        for option in MALLOC_OPTIONS.items():
            _ask_glibc("mallopt", *option)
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
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *args: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(_c_library(), function)(*args)


@cache
def _c_library() -> ctypes.CDLL:
    return ctypes.CDLL(None)
