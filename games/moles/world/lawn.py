"""The ground for one mound or two: its heights, its camera shot, and where its ornaments stand."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from pyglm import glm

from cabinet.gfx.camera import Shot
from cabinet.gfx.geometry import smoothstep
from cabinet.gfx.space import ORIGIN, Floats, Triple
from games.moles.style import Arrangement
from games.moles.world import terrain
from games.moles.world.terrain import SHOT, SPACING

BANK_HEIGHT = 0.5
BANK = (0.15, 1.3)
"""Two mounds each stand on a bank, which falls away between these distances from the flat top."""
SHARED_MARGIN = 1.07
"""The margin leaves room in the shot for the seat lights."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Lawn:
    apart: tuple[float, float] = (0.0, 0.0)
    """The second mound is at this x and z, and the first lies opposite."""
    fov: float = SHOT.fov
    """A longer lens shows two mounds from nearly the same angle, and at nearly the same size."""
    lanterns: tuple[Triple, ...]
    toadstools: tuple[Triple, ...]
    """Each toadstool has an x, a z and a size."""
    firefly_sites: tuple[Triple, ...]
    """Fireflies drift here, where they cannot be mistaken for a creature."""
    signposts: tuple[tuple[float, float], ...] = ()
    """Each mound's signpost has an x and a z."""

    @property
    def shared(self) -> bool:
        return any(self.apart)

    @cached_property
    def centres(self) -> tuple[Triple, ...]:
        x, z = self.apart
        return ((-x, 0.0, -z), (x, 0.0, z)) if self.shared else (ORIGIN,)

    @cached_property
    def holes(self) -> tuple[tuple[glm.vec3, ...], ...]:
        """The holes are grouped by mound."""
        return tuple(tuple(glm.vec3(centre) + at for at in terrain.HOLE_PLACES) for centre in self.centres)

    @cached_property
    def shot(self) -> Shot:
        margin = SHARED_MARGIN if self.shared else 1
        keep = tuple((cx + margin * x, y, cz + z) for cx, _, cz in self.centres for x, y, z in SHOT.keep)
        return Shot(keep, pitch=SHOT.pitch, fov=self.fov, settle=SHOT.settle)

    def local(self, x: Floats, z: Floats) -> tuple[Floats, Floats]:
        """Return x and z relative to the middle of the nearer mound."""
        side = np.where(x * self.apart[0] + z * self.apart[1] < 0, -1, 1)
        return x - side * self.apart[0], z - side * self.apart[1]

    def beyond_the_top(self, x: Floats, z: Floats) -> Floats:
        beyond: Floats = np.min([terrain.beyond_the_top(x - cx, z - cz) for cx, _, cz in self.centres], axis=0)
        return beyond

    def from_nearest_hole(self, x: Floats, z: Floats) -> Floats:
        across, along = (value - np.clip(np.round(value / SPACING), -1, 1) * SPACING for value in self.local(x, z))
        gap: Floats = np.hypot(across, along)
        return gap

    def down_the_bank(self, x: Floats, z: Floats) -> Floats:
        """The result runs from 0 on a mound to 1 at its foot. A lone mound has no bank."""
        return self.shared * smoothstep((self.beyond_the_top(x, z) - BANK[0]) / (BANK[1] - BANK[0]))

    def on_turf(self, x: Floats, z: Floats) -> Floats:
        height = np.max([terrain.turf_height(x - cx, z - cz) for cx, _, cz in self.centres], axis=0)
        return np.stack([x, height - BANK_HEIGHT * self.down_the_bank(x, z), z], axis=-1)


LAWNS = {
    Arrangement.ALONE: Lawn(
        lanterns=((-4.5, 0.95, -2.35), (4.5, 0.95, -2.35)),
        toadstools=(
            *((-4.3, -0.5, 1.1), (-4.8, -0.2, 0.72), (-3.95, -0.05, 0.48)),
            *((4.35, -0.6, 0.95), (4.8, -0.3, 0.6)),
            *((-2.3, 8.3, 0.9), (-1.85, 8.45, 0.55), (2.2, 8.2, 0.7)),
        ),
        firefly_sites=((-5.4, 1.1, 0.5), (5.4, 1.1, 0.5), (0.0, 1.0, 8.0)),
    ),
    Arrangement.APART: Lawn(
        apart=(5.35, 0.0),
        fov=16,
        lanterns=((-0.2, 0.7, -2.0), (-10.4, 0.6, -1.6), (10.4, 0.6, -1.6)),
        toadstools=(
            *((-0.3, 0.3, 1.15), (0.35, 0.6, 0.75), (-0.7, 0.9, 0.5)),
            *((-10.2, 1.2, 1.1), (-10.7, 1.5, 0.7), (10.3, 1.0, 1.0), (10.8, 1.4, 0.6)),
        ),
        firefly_sites=((-10.6, 1.1, 0.5), (10.6, 1.1, 0.5), (0.0, 1.1, -1.0)),
        signposts=((-8.6, -3.1), (8.6, -3.1)),
    ),
    Arrangement.CLOSE: Lawn(
        apart=(4.15, 0.0),
        fov=16,
        lanterns=((0.0, 0.95, -3.3),),
        toadstools=((-0.1, 3.5, 0.95), (0.35, 3.8, 0.6)),
        firefly_sites=((-9.4, 1.1, 0.5), (9.4, 1.1, 0.5)),
        signposts=((-7.3, -3.4), (7.3, -3.4)),
    ),
    Arrangement.STACKED: Lawn(
        apart=(1.8, 4.85),
        fov=4,
        lanterns=((2.6, 0.95, -7.6), (-2.9, 0.75, 1.2)),
        toadstools=((3.4, -0.3, 1.15), (4.05, -0.1, 0.7), (-3.9, 0.6, 1.0), (-4.4, 0.9, 0.6), (-3.0, 8.7, 0.9)),
        firefly_sites=((4.0, 1.1, -4.0), (-4.0, 1.1, 4.0)),
        signposts=((-4.8, -8.6), (4.9, 0.9)),
    ),
}
