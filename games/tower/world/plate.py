"""The graduated test plate, the ring of light round it, and the floor."""

import math

from cabinet.gfx.color import RGB
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import lathe

PLATE_RADIUS, FLOOR_RADIUS = 5.6, 15.0
FLOOR_SIDES = 24
FLOOR = -0.05
"""The plate is only just higher than the floor, so that fallen blocks can lie across its edge."""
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
        floor = lathe([(FLOOR_RADIUS, FLOOR), (PLATE_RADIUS, FLOOR)], FLOOR_SIDES)
        self.props = (
            Prop(floor, Material("tower/floor.frag", blend=Blend.OVER)),
            Prop(floor, Material("tower/floor.frag", defines=("SHADOWED",), blend=Blend.OVER)),
            Prop(rim, Material("tower/plate.frag", defines=("RIM",), casts_shadow=False)),
            Prop(middle, Material("tower/plate.frag", casts_shadow=False)),
            Prop(ring, Material("tower/ring.frag", blend=Blend.OVER)),
        )

    def draws(self, ring: RGB, ripple: float, shadow: float, *, littered: bool) -> list[Draw]:
        """`ripple` is the progress of a wave from the tower's foot, and `shadow` darkens the plate under it."""
        # The floor is large, so it looks up shadows only while blocks lie on it.
        floor, plate = self.props[littered], self.props[2:]
        row = floor.at(tint=(*ring, 0.0), data=(PLATE_RADIUS, RING_REACH, ripple, shadow)).instances
        return [floor.at(data=(FLOOR_RADIUS, 0, 0, 0)), *(prop.many(row) for prop in plate)]
