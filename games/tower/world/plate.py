"""The graduated test plate and the ring of light round it."""

import math

from pyglm import glm

from cabinet.gfx.color import RGB
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import lathe
from games.tower.world.motion.heap import PLATE_RADIUS

FLOOR = -0.18
RING_REACH = 1.2
"""The ring's light spreads this far past the plate."""
SCALE_BAND = 0.85
"""The graduations have a band of the mesh to themselves, across which its u is a true angle."""
SIDES, MIDDLE_SIDES = 72, 12
MIDDLE_SUNK = 0.01
"""The middle is a coarse polygon that runs on under the band, because a fan of slivers is slow to fill."""


class Plate:
    def __init__(self) -> None:
        inner = PLATE_RADIUS - SCALE_BAND
        rim = lathe([(PLATE_RADIUS, FLOOR), (PLATE_RADIUS, 0), (inner, 0)], SIDES)
        middle = lathe([(inner / math.cos(math.pi / MIDDLE_SIDES), -MIDDLE_SUNK), (0, -MIDDLE_SUNK)], MIDDLE_SIDES)
        ring = lathe([(PLATE_RADIUS + RING_REACH, FLOOR), (PLATE_RADIUS, FLOOR)], SIDES)
        self.props = (
            Prop(rim, Material("tower/plate.frag", defines=("RIM",), casts_shadow=False)),
            Prop(middle, Material("tower/plate.frag", casts_shadow=False)),
            Prop(ring, Material("tower/ring.frag", blend=Blend.OVER)),
        )

    def draws(self, scale: float, ring: RGB, ripple: float, footing: float) -> list[Draw]:
        """`ripple` is the progress of a wave from the tower's foot, and `footing` the strength of its shadow."""
        # Only its width follows the rig's scale, so that it still stands on the baked floor.
        matrix, data = glm.scale(glm.vec3(scale, 1, scale)), (PLATE_RADIUS, RING_REACH, ripple, footing)
        row = self.props[0].at(matrix, (*ring, 0.0), data).instances
        return [prop.many(row) for prop in self.props]
