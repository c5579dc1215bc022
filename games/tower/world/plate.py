"""The graduated test plate and the ring of light round it."""

from pyglm import glm

from cabinet.gfx.color import RGB
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import lathe
from games.tower.world.motion.heap import PLATE_RADIUS

FLOOR = -0.18
RING_REACH = 1.2
"""How far past the plate the ring's light spreads."""
SCALE_BAND = 0.85
"""The graduations have a band of the mesh to themselves, across which its u is a true angle."""
SIDES = 96


class Plate:
    def __init__(self) -> None:
        disc = lathe([(PLATE_RADIUS, FLOOR), (PLATE_RADIUS, 0), (PLATE_RADIUS - SCALE_BAND, 0), (0, 0)], SIDES)
        band = lathe([(PLATE_RADIUS + RING_REACH, FLOOR), (PLATE_RADIUS, FLOOR)], SIDES)
        self._disc = Prop(disc, Material("tower/plate.frag", casts_shadow=False))
        self._ring = Prop(band, Material("tower/ring.frag", blend=Blend.OVER))
        self.props = (self._disc, self._ring)

    def draws(self, scale: float, ring: RGB, ripple: float, footing: float) -> list[Draw]:
        """`ripple`, from 0 to 1, is a wave that runs out from the tower's foot, which `footing` shades."""
        # Only its width follows the rig's scale, so that it still stands on the baked floor.
        matrix, data = glm.scale(glm.vec3(scale, 1, scale)), (PLATE_RADIUS, RING_REACH, ripple, footing)
        return [prop.at(matrix, (*ring, 0.0), data) for prop in self.props]
