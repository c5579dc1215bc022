"""Holds the loop to the screen's rate, with vsync or without, and starts each frame as late as it safely can."""

import time
from collections import deque
from collections.abc import Callable

SLACK = 0.997
"""Frames fall due a shade faster than the screen's rate, so that vsync sets the pace where it works."""
FRAMES_REMEMBERED = 60
HEADROOM, MARGIN_SECONDS = 1.25, 0.002
"""A frame is allowed this much more than the slowest of late."""
LEAST_SHARE = 0.5
"""And this much of the period at least: the frame of a hit is slower than the calm ones before it, and a compositor
wants its picture early."""


class Pacer:
    def __init__(
        self, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._due = self._began = clock()
        self._recent_work: deque[float] = deque(maxlen=FRAMES_REMEMBERED)

    def await_frame(self, hertz: float) -> float:
        """Call it once the last frame is on screen. Gives the milliseconds between that one and the next."""
        now, period = self._clock(), SLACK / hertz
        # Where the last one came late, because vsync held it or it was slow, the beat starts again from there.
        earlier, self._due = self._due, max(self._due, now) + period
        slowest = max(self._recent_work, default=period)
        needed = max(HEADROOM * slowest + MARGIN_SECONDS, LEAST_SHARE * period)
        if (spare := self._due - min(needed, period) - now) > 0:
            self._sleep(spare)
        self._began = self._clock()
        return (self._due - earlier) * 1000

    def finish_work(self) -> float:
        """Call it when the picture is finished, before the wait for the screen. Gives the milliseconds that it took."""
        self._recent_work.append(self._clock() - self._began)
        return self._recent_work[-1] * 1000
