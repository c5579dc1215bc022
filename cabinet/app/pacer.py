"""Holds the loop to the screen's rate, with vsync or without, and starts each frame as late as it safely can."""

import time
from collections import deque
from collections.abc import Callable

SLACK = 0.997
"""Frames are due slightly faster than the screen's rate, so that vsync sets the pace where it works."""
FRAMES_REMEMBERED = 60
HEADROOM, MARGIN_SECONDS = 1.25, 0.002
"""A frame's time budget is the slowest recent frame times the headroom, plus the margin."""
LEAST_SHARE = 0.5
"""The budget is at least this share of the period, since a sudden effect is slower than the frames before it."""


class Pacer:
    def __init__(
        self, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._due = self._began = clock()
        self._recent_work: deque[float] = deque(maxlen=FRAMES_REMEMBERED)

    def await_frame(self, hertz: float) -> float:
        """Sleep until the next frame should start. Return the milliseconds between the last frame and the next."""
        now, period = self._clock(), SLACK / hertz
        # After a late frame, the schedule restarts from now instead of catching up.
        earlier, self._due = self._due, max(self._due, now) + period
        slowest = max(self._recent_work, default=period)
        needed = max(HEADROOM * slowest + MARGIN_SECONDS, LEAST_SHARE * period)
        if (spare := self._due - min(needed, period) - now) > 0:
            self._sleep(spare)
        self._began = self._clock()
        return (self._due - earlier) * 1000

    def finish_work(self) -> float:
        """Call this after drawing and before the flip. Return the milliseconds that the frame took."""
        self._recent_work.append(self._clock() - self._began)
        return self._recent_work[-1] * 1000
