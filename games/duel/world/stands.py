"""The shape of the bowl, which the set and the crowd share."""

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.geometry import cylindrical
from cabinet.gfx.space import Floats

PIT_RADIUS = 11.0
WALL_HEIGHT = 1.35
"""The pit's radius and the wall's height must match shaders/duel/bowl.glsl."""
TIERS = 9
TIER_DEPTH = 0.92
TIER_RISE = 0.43
HALF_ARC = 120
"""The stands reach this many degrees each way from the far end, which is all that the widest screen sees."""
AISLES = (-75, -45, -15, 15, 45, 75)


def tier(number: int) -> tuple[float, float]:
    """Return the radius and the height of a tier's front edge."""
    return PIT_RADIUS + TIER_DEPTH * number, WALL_HEIGHT + TIER_RISE * number


def around(degrees: ArrayLike, radius: ArrayLike, height: ArrayLike) -> Floats:
    """Points in the bowl. 0° is the far end, and MOON's side is positive."""
    return cylindrical(radius, np.pi - np.radians(degrees), height)
