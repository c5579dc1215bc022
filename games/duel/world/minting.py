"""The coin: its mesh, and the dies that emboss the sun on its +z face and the moon on the other."""

from functools import cache

import numpy as np

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.scene import Material, Prop
from cabinet.gfx.shapes import lathe
from cabinet.gfx.space import Floats, place
from cabinet.gfx.texture import Texture, blurred, slopes
from games.duel.insignia import PATHS
from games.duel.rules import FACES, Face

DIE_PIXELS = 192
INSIGNIA_FIT = "translate(14.5 14.5) scale(0.71)"
"""Leaves room round the insignia for the rim."""
RELIEF_REACH = 4.0
RELIEF_STEEPNESS = 2.4
BEVEL_HEIGHT = 1.1
SHADE_REACH = 3.5
SIDES = 48
HALF_PROFILE = ((1, 0.085), (0.965, 0.135), (0.875, 0.135), (0.83, 0.085), (0, 0.085))
"""(radius, height), from the milled edge over the rim to the middle of a face."""


def _die(face: Face) -> list[Floats]:
    cover = Canvas().fill(PATHS[face], transform=INSIGNIA_FIT).mask(DIE_PIXELS)
    # The logarithm of a blurred outline grows with the distance from it, which raises a ridge down each ray.
    depth = np.sqrt(-np.log(np.clip(blurred(1 - cover, RELIEF_REACH), 1e-9, 1)))
    relief = np.maximum(depth - depth[cover < 0.5].max() * 0.6, 0) * cover + blurred(cover, 1) * BEVEL_HEIGHT
    return [*slopes(blurred(relief, 0.8), RELIEF_STEEPNESS), cover, blurred(cover, SHADE_REACH)]


@cache
def dies() -> Texture:
    """The sun and the moon side by side: two planes of slope, the insignia's cover, and the shade round it."""
    return Texture.of(*(np.hstack(planes) for planes in zip(*map(_die, FACES), strict=True)))


def coin() -> Prop:
    """Of radius 1. An instance's tint is how brightly it is lit; its data is a flash, a glint's progress and a veil."""
    profile = [*((radius, -height) for radius, height in reversed(HALF_PROFILE)), *HALF_PROFILE]
    material = Material("duel/coin.frag", "duel/coin.vert", textures={"dies": dies()}, casts_shadow=False)
    return Prop(lathe(profile, SIDES).moved(place(pitch=90)), material)
