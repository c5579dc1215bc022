"""The bulbs round the marquee and on the booths, with a chase running through those that are switched on."""

import math
from collections.abc import Sequence

import numpy as np

from cabinet.gfx.color import scaled
from cabinet.gfx.scene import Draw
from cabinet.gfx.space import TINT, moved_points
from cabinet.gfx.sprites import halos
from cabinet.screens.menu.world.booth import AnimatedBooth
from cabinet.screens.menu.world.booth_model import booth_bulbs
from cabinet.screens.menu.world.marquee import marquee_bulbs
from cabinet.screens.menu.world.materials import BULB

CHASE_BULBS, CHASE_SWING = 4, 0.35
RESTING = 0.25
RADIUS = 0.17
FULL_TINT = np.array([*scaled(BULB, 7.0), 0])


class Bulbs:
    def __init__(self, booths: Sequence[AnimatedBooth]) -> None:
        self._booths = booths
        self._on_marquee, self._on_booth = marquee_bulbs(), booth_bulbs()
        self._counts = [len(self._on_marquee), *[len(self._on_booth)] * len(booths)]
        self._phases = math.tau / CHASE_BULBS * np.concatenate([np.arange(count) for count in self._counts])[:, None]
        self.follow_booths()

    def follow_booths(self) -> None:
        points = [self._on_marquee, *(moved_points(self._on_booth, booth.matrix) for booth in self._booths)]
        self._halos = halos(np.concatenate(points), RADIUS, 0)
        switched_on = np.repeat([1.0, *(booth.pose.chosen for booth in self._booths)], self._counts)[:, None]
        self._steady = (RESTING + switched_on * (1 - CHASE_SWING - RESTING)) * FULL_TINT
        self._swinging = switched_on * CHASE_SWING * FULL_TINT

    def draw(self, chases: float) -> Draw:
        rows = self._halos.instances.copy()
        rows[:, TINT] = self._steady + self._swinging * np.cos(self._phases - math.tau * chases)
        return self._halos.prop.many(rows)
