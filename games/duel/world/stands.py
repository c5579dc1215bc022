"""The shape of the bowl, which the set and the crowd share."""

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.space import Floats

PIT_RADIUS = 11.0
WALL_HEIGHT = 1.35
"""shaders/duel/bowl.glsl has both too."""
TIERS = 9
TIER_DEPTH = 0.92
TIER_RISE = 0.43
HALF_ARC = 120
"""Degrees on each side of the far end: as much of the bowl as the widest screen sees."""
AISLES = (-75, -45, -15, 15, 45, 75)


def tier(number: int) -> tuple[float, float]:
    """The radius and height of its front edge."""
    return PIT_RADIUS + TIER_DEPTH * number, WALL_HEIGHT + TIER_RISE * number


def around(degrees: ArrayLike, radius: ArrayLike, height: ArrayLike) -> Floats:
    """Points in the bowl. 0° is the far end, and MOON's side is positive."""
    angles = np.radians(degrees)
    return np.stack(np.broadcast_arrays(np.sin(angles) * radius, height, -np.cos(angles) * radius), axis=-1)
