"""The bulbs round the marquee and on the booths, with a chase running through those that are switched on."""

import math
from collections.abc import Sequence

import numpy as np

from cabinet.gfx.color import scaled
from cabinet.gfx.scene import Draw
from cabinet.gfx.space import TINT, moved_points
from cabinet.gfx.sprites import halos
from cabinet.screens.menu.booth import booth_bulbs
from cabinet.screens.menu.marquee import marquee_bulbs
from cabinet.screens.menu.palette import BULB
from cabinet.screens.menu.stall import Stall

CHASE_BULBS, CHASE_SWING = 4, 0.35
RESTING = 0.25
RADIUS = 0.17
FULL_TINT = np.array([*scaled(BULB, 7.0), 0])


class Bulbs:
    def __init__(self, stalls: Sequence[Stall]) -> None:
        self._stalls = stalls
        self._on_marquee, self._on_booth = marquee_bulbs(), booth_bulbs()
        self._counts = [len(self._on_marquee), *[len(self._on_booth)] * len(stalls)]
        self._phases = math.tau / CHASE_BULBS * np.concatenate([np.arange(count) for count in self._counts])[:, None]
        self.follow_stalls()

    def follow_stalls(self) -> None:
        points = [self._on_marquee, *(moved_points(self._on_booth, stall.matrix) for stall in self._stalls)]
        self._halos = halos(np.concatenate(points), RADIUS, 0)
        switched_on = np.repeat([1.0, *(stall.pose.chosen for stall in self._stalls)], self._counts)[:, None]
        self._steady = (RESTING + switched_on * (1 - CHASE_SWING - RESTING)) * FULL_TINT
        self._swinging = switched_on * CHASE_SWING * FULL_TINT

    def draw(self, chases: float) -> Draw:
        rows = self._halos.instances.copy()
        rows[:, TINT] = self._steady + self._swinging * np.cos(self._phases - math.tau * chases)
        return self._halos.prop.many(rows)
