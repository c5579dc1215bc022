"""`auto` quality: finds the best picture that holds the screen's rate, from the time that frames take."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass, replace

from cabinet.gfx.quality import QUALITIES, Quality

LADDER = tuple(
    replace(QUALITIES[name], most_scene_lines=lines)
    for name, sizes in (("low", (540, 630, 720)), ("medium", (720, 900, 1080)), ("high", (1080, 1440, 1800, 2160)))
    for lines in sizes
)
"""From the cheapest that still looks good to the best."""
EFFORTS = {"low": 1.0, "medium": 2.0, "high": 5.0}
"""Roughly what a pixel costs."""

READING_MS, READING_FRAMES = 1000, 8
"""Both at least."""
READING_RANK = 0.75
"""A reading is the frame that this share of its fellows beat, so that stalls do not count."""
READINGS_KEPT = 20
TOO_SLOW, COMFORTABLE = 0.95, 0.8
"""Shares of the screen's period. The gap between them keeps the choice from swinging."""
FEWEST_SLOW_READINGS, LEAST_SLOW_SHARE = 2, 0.25
FEWEST_READINGS_TO_CLIMB = 8
LEAST_GAIN = 0.4
"""A step down must hold the rate, or save this share of the time that it was expected to."""
FIRST_BAN_MS, BAN_GROWTH = 600_000, 4


@dataclass
class _Ban:
    """It runs out, since the machine may only have been busy, but it lasts longer each time."""

    length_ms: float = FIRST_BAN_MS
    until_ms: float = 0.0

    def impose(self, now_ms: float) -> None:
        self.until_ms = now_ms + self.length_ms
        self.length_ms *= BAN_GROWTH


class Governor:
    """It is told of typical frames at any time, and changes its mind only when asked to `reconsider`."""

    def __init__(self, start: Quality) -> None:
        self.quality = start
        self._pixels, self._period_ms = (0, 0), math.inf
        self._now_ms = 0.0
        self._frames: list[float] = []
        self._readings: deque[float] = deque(maxlen=READINGS_KEPT)
        self._forget()

    def serve(self, pixels: tuple[int, int], period_ms: float) -> None:
        """What was learnt on one screen says nothing of another."""
        if (pixels, period_ms) != (self._pixels, self._period_ms):
            self._pixels, self._period_ms = pixels, period_ms
            self._forget()

    def note(self, work_ms: float) -> None:
        """The time from reading input to a finished picture, which leaves out any wait for the screen."""
        self._frames.append(work_ms)
        self._now_ms += max(work_ms, self._period_ms)
        if len(self._frames) >= READING_FRAMES and self._now_ms - self._reading_began_ms >= READING_MS:
            self._readings.append(sorted(self._frames)[int(READING_RANK * (len(self._frames) - 1))])
            self._unweighed = True
            self._start_reading()

    def reconsider(self) -> None:
        if not self._unweighed:
            return
        self._unweighed = False
        slow = sorted(reading for reading in self._readings if reading > TOO_SLOW * self._period_ms)
        if len(slow) >= max(FEWEST_SLOW_READINGS, LEAST_SLOW_SHARE * len(self._readings)):
            self._descend(slow[(len(slow) - 1) // 2])
        elif len(self._readings) >= FEWEST_READINGS_TO_CLIMB:
            self._fell_from = None
            self._climb(max(self._readings))

    def _descend(self, cost_ms: float) -> None:
        if self._fell_from and not self._was_worth_leaving(*self._fell_from, cost_ms):
            # Pixels are not what is slow, so the worse picture bought nothing.
            self._move_to(self._fell_from[0])
            self._fell_from = None
            self._descending.impose(self._now_ms)
            return
        self._fell_from = None
        cheaper = [quality for quality in LADDER if self._effort(quality) < self._effort(self.quality)]
        if cheaper and self._now_ms >= self._descending.until_ms:
            self._fell_from = self.quality, cost_ms
            self._failed[self._effort(self.quality)].impose(self._now_ms)
            self._move_to([cheaper[0], *(quality for quality in cheaper if self._would_hold(quality, cost_ms))][-1])

    def _climb(self, cost_ms: float) -> None:
        ceiling = min((effort for effort, ban in self._failed.items() if self._now_ms < ban.until_ms), default=math.inf)
        dearer = [quality for quality in LADDER if self._effort(self.quality) < self._effort(quality) < ceiling]
        if within_reach := [quality for quality in dearer if self._would_hold(quality, cost_ms)]:
            self._move_to(within_reach[-1])

    def _was_worth_leaving(self, quality: Quality, cost_then_ms: float, cost_ms: float) -> bool:
        return 1 - cost_ms / cost_then_ms >= LEAST_GAIN * (1 - self._effort(self.quality) / self._effort(quality))

    def _would_hold(self, quality: Quality, cost_ms: float) -> bool:
        return cost_ms * self._effort(quality) / self._effort(self.quality) <= COMFORTABLE * self._period_ms

    def _effort(self, quality: Quality) -> float:
        return EFFORTS[quality.name] * math.prod(quality.scene_size(self._pixels))

    def _move_to(self, quality: Quality) -> None:
        self.quality = quality
        self._unweighed = False
        self._readings.clear()
        self._start_reading()

    def _start_reading(self) -> None:
        self._frames.clear()
        self._reading_began_ms = self._now_ms

    def _forget(self) -> None:
        self._failed: defaultdict[float, _Ban] = defaultdict(_Ban)
        self._descending = _Ban()
        self._fell_from: tuple[Quality, float] | None = None
        self._move_to(self.quality)
