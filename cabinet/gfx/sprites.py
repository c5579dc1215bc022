"""The small pictures that particles are made of, and soft glows and shadows that need no picture."""

from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.canvas import Canvas, circle, polygon, star
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card, ground
from cabinet.gfx.space import Floats, instances, scatter
from cabinet.gfx.texture import Texture, blurred, noise

__all__ = ["GROUND_DISC", "HALO", "Sprite", "halos"]

CELL_PIXELS = 96
CLOD_OUTLINE = ((18, 44), (34, 20), (62, 14), (84, 36), (86, 64), (64, 86), (30, 80))
SHARD_OUTLINE = ((50, 6), (76, 70), (28, 92))
FLAKE_OUTLINE = ((30, 14), (70, 14), (70, 86), (30, 86))


class Sprite(IntEnum):
    """The values index the cells of the sprite sheet. particle.vert depends on how many there are."""

    GLOW = 0
    SPARKLE = 1
    STAR = 2
    PUFF = 3
    CLOD = 4
    RING = 5
    SHARD = 6
    FLAKE = 7


HALO = Prop(card(), Material("soft.frag", "billboard.vert", blend=Blend.OVER))
"""A round glow that faces the viewer, of radius 1."""
GROUND_DISC = Prop(ground(), Material("soft.frag", blend=Blend.OVER))
"""A soft disc on the ground, of radius 1. Tinted (0, 0, 0, a) it is a contact shadow; (r, g, b, 0), a pool of light."""


def halos(points: ArrayLike, radii: ArrayLike, colors: ArrayLike) -> Draw:
    matrices = scatter(points, radii)
    tints = np.zeros((len(matrices), 4), np.float32)
    tints[:, :3] = colors
    return HALO.many(instances(matrices, tints))


@cache
def sprite_sheet() -> Texture:
    """The red channel holds a sprite's shading, and the green its opacity."""
    down, across = np.mgrid[-1 : 1 : CELL_PIXELS * 1j, -1 : 1 : CELL_PIXELS * 1j]
    inward = np.clip(1 - np.hypot(across, down), 0, 1)
    lumps = noise(CELL_PIXELS, 4, seed=3)
    lit_from_above = 0.72 - 0.3 * down + 0.4 * (lumps - 0.5)
    even = np.ones_like(inward)

    def cut_out(path: str) -> Floats:
        return Canvas().fill(path).mask(CELL_PIXELS)

    cells = {
        Sprite.GLOW: (even, inward**2.5),
        Sprite.SPARKLE: (even, blurred(cut_out(star(50, 50, 47, 7, 4)), 1) + 0.6 * inward**3),
        Sprite.STAR: (0.7 + 0.3 * inward, cut_out(star(50, 53, 46, 22, 5))),
        Sprite.PUFF: (lit_from_above, np.clip(inward * (0.4 + 1.8 * lumps) - 0.08, 0, 1) ** 1.3),
        Sprite.CLOD: (lit_from_above, cut_out(polygon(*CLOD_OUTLINE))),
        Sprite.RING: (even, blurred(Canvas().stroke(circle(50, 50, 41), 4).mask(CELL_PIXELS), 1.5)),
        Sprite.SHARD: (0.7 + 0.3 * np.sign(across), cut_out(polygon(*SHARD_OUTLINE))),
        Sprite.FLAKE: (even, cut_out(polygon(*FLAKE_OUTLINE))),
    }
    return Texture.of(*(np.hstack([cells[sprite][plane] for sprite in Sprite]) for plane in (0, 1)))
