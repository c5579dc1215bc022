"""Implements `auto` quality: uses frame times to find the best level that keeps up with the screen."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass, replace
from typing import NamedTuple

from cabinet.render.quality import QUALITIES, Quality, choose_quality, is_software

LADDER = tuple(
    replace(QUALITIES[name], max_scene_lines=lines)
    for name, sizes in (("low", (540, 630, 720)), ("medium", (720, 900, 1080)), ("high", (1080, 1440, 1800, 2160)))
    for lines in sizes
)
"""The levels run from the cheapest that still looks good to the best."""
SOFTWARE_LADDER = LADDER[LADDER.index(QUALITIES["low"]) :]
"""Software GL skips the smallest sizes, because upscaling costs most of the time that they save."""
PIXEL_COSTS = {"low": 1.0, "medium": 2.0, "high": 5.0}
"""These are rough relative costs of one pixel."""

SHORTEST_PERIOD_MS = 1000 / 144
"""Quality is never lowered to reach more than 144 frames a second."""
READING_MS, READING_FRAMES = 1000, 8
"""A reading covers at least this much time and this many frames."""
READING_QUANTILE = 0.75
"""A reading is this quantile of its frame times, so that occasional stalls do not count."""
READINGS_KEPT = 20
TOO_SLOW, COMFORTABLE = 0.95, 0.8
"""These are fractions of the refresh period. The gap between them stops the level from oscillating."""
MIN_SLOW_READINGS, MIN_SLOW_SHARE = 2, 0.25
MIN_READINGS_TO_CLIMB = 8
MIN_GAIN = 0.4
"""A step down is undone if it is still too slow and saved less than this fraction of the expected time."""
FIRST_BAN_MS, BAN_GROWTH = 600_000, 4


@dataclass
class _Ban:
    """A ban expires, since the machine may only have been busy, but it lasts longer each time."""

    length_ms: float = FIRST_BAN_MS
    until_ms: float = 0.0

    def holds(self, now_ms: float) -> bool:
        return now_ms < self.until_ms

    def impose(self, now_ms: float) -> None:
        self.until_ms = now_ms + self.length_ms
        self.length_ms *= BAN_GROWTH


class _Trial(NamedTuple):
    """Remembers the level before a step down, in case the step does not help."""

    left: Quality
    cost_there_ms: float


class QualityController:
    """Collects frame times continuously, but changes the quality only in `adjust`."""

    def __init__(self, start: Quality, ladder: tuple[Quality, ...] = LADDER) -> None:
        self.quality = start
        self._ladder = ladder
        self._pixels, self._period_ms = (0, 0), math.inf
        self._now_ms = 0.0
        self._frames: list[float] = []
        self._readings: deque[float] = deque(maxlen=READINGS_KEPT)
        self._reading_began_ms = 0.0
        self._has_new_reading = False
        self._trial: _Trial | None = None
        self._bans_by_cost: defaultdict[float, _Ban] = defaultdict(_Ban)
        self._ban_on_descending = _Ban()

    def set_display(self, pixels: tuple[int, int], period_ms: float) -> None:
        """Discards all measurements when the size or refresh rate changes."""
        period_ms = max(period_ms, SHORTEST_PERIOD_MS)
        if (pixels, period_ms) != (self._pixels, self._period_ms):
            self._pixels, self._period_ms = pixels, period_ms
            self._trial, self._ban_on_descending = None, _Ban()
            self._bans_by_cost.clear()
            self._move_to(self.quality)

    def record_frame(self, work_ms: float) -> None:
        """`work_ms` runs from reading input to a finished picture, and excludes waiting for the screen."""
        self._frames.append(work_ms)
        self._now_ms += max(work_ms, self._period_ms)
        if len(self._frames) >= READING_FRAMES and self._now_ms - self._reading_began_ms >= READING_MS:
            self._readings.append(sorted(self._frames)[int(READING_QUANTILE * (len(self._frames) - 1))])
            self._has_new_reading = True
            self._start_reading()

    def adjust(self) -> None:
        if not self._has_new_reading:
            return
        self._has_new_reading = False
        slow = sorted(reading for reading in self._readings if reading > TOO_SLOW * self._period_ms)
        if len(slow) >= max(MIN_SLOW_READINGS, MIN_SLOW_SHARE * len(self._readings)):
            self._descend(slow[(len(slow) - 1) // 2])
        elif len(self._readings) >= MIN_READINGS_TO_CLIMB:
            self._trial = None
            self._climb(max(self._readings))

    def _descend(self, cost_ms: float) -> None:
        trial, self._trial = self._trial, None
        if trial and not self._paid_off(trial, cost_ms):
            # Drawing is not the bottleneck, so the lower quality gained nothing.
            self._move_to(trial.left)
            self._ban_on_descending.impose(self._now_ms)
            return
        cost = self._cost(self.quality)
        cheaper = [rung for rung in self._ladder if self._cost(rung) < cost]
        if cheaper and not self._ban_on_descending.holds(self._now_ms):
            self._trial = _Trial(self.quality, cost_ms)
            self._bans_by_cost[cost].impose(self._now_ms)
            self._move_to(self._best_that_holds(cheaper, cost_ms) or cheaper[0])

    def _climb(self, cost_ms: float) -> None:
        banned = [cost for cost, ban in self._bans_by_cost.items() if ban.holds(self._now_ms)]
        cost, ceiling = self._cost(self.quality), min(banned, default=math.inf)
        costlier = [rung for rung in self._ladder if cost < self._cost(rung) < ceiling]
        if better := self._best_that_holds(costlier, cost_ms):
            self._move_to(better)

    def _paid_off(self, trial: _Trial, cost_ms: float) -> bool:
        saved = 1 - cost_ms / trial.cost_there_ms
        expected = 1 - self._cost(self.quality) / self._cost(trial.left)
        return saved >= MIN_GAIN * expected

    def _best_that_holds(self, rungs: list[Quality], cost_ms: float) -> Quality | None:
        affordable = self._cost(self.quality) * COMFORTABLE * self._period_ms
        return next((rung for rung in reversed(rungs) if cost_ms * self._cost(rung) <= affordable), None)

    def _cost(self, quality: Quality) -> float:
        return PIXEL_COSTS[quality.name] * math.prod(quality.scene_size(self._pixels))

    def _move_to(self, quality: Quality) -> None:
        self.quality = quality
        self._has_new_reading = False
        self._readings.clear()
        self._start_reading()

    def _start_reading(self) -> None:
        self._frames.clear()
        self._reading_began_ms = self._now_ms


def quality_controller_for(renderer: str) -> QualityController:
    return QualityController(choose_quality("auto", renderer), SOFTWARE_LADDER if is_software(renderer) else LADDER)
