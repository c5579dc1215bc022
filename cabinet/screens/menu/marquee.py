"""The arched sign over the booths, with its border of bulbs."""

import numpy as np

from cabinet.gfx import shapes
from cabinet.gfx.color import scaled
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Material, Prop
from cabinet.gfx.space import Floats, place
from cabinet.screens.menu.booth import GILT
from cabinet.screens.menu.lettering import sign_texture
from cabinet.screens.menu.palette import BULB, CANVAS, LACQUER
from cabinet.ui.theme import Font

HALF_WIDTH = 5.0
BAND = 1.7
"""The height of the lettered band."""
BASE, ARCH = 5.0, 0.75
DEPTH = -1.9
TOP = BASE + ARCH + BAND
PIXELS = (1280, 218)
BULBS_ALONG, BULBS_UP = 29, 5
MAST_RADIUS = 0.15
LETTER_TINT = (*scaled(BULB, 1.9), 1.0)


def _on_band(along: Floats, up: Floats, proud: float = 0.0) -> Floats:
    """`along` runs from −1 to 1 and `up` from 0 to 1. The band fans out, so that its letters lean with the arch."""
    along, up = np.broadcast_arrays(along, up)
    x = along * HALF_WIDTH * (0.95 + 0.08 * up)
    return np.stack([x, BASE + ARCH * (1 - along**2) + BAND * up, np.full_like(x, DEPTH + proud)], axis=-1)


def marquee_draws(title: str) -> list[Draw]:
    face = shapes.sheet(_on_band(np.linspace(-1, 1, 49)[None, :], np.linspace(0, 1, 4)[:, None]))
    letters = sign_texture(title, Font.FREDOKA, PIXELS, spacing=0.045)
    material = Material("menu/sign.frag", textures={"letters": letters}, casts_shadow=False)
    return [Prop(face.painted(Finish(scaled(LACQUER, 0.5))), material).at(tint=LETTER_TINT), Prop(_frame()).at()]


def marquee_bulbs() -> Floats:
    """In order round the border, so that a chase runs round it."""
    along, up = np.linspace(-1, 1, BULBS_ALONG), np.linspace(0, 1, BULBS_UP + 1)[1:-1]
    sides = [(along, np.array(1.0)), (np.array(1.0), up[::-1]), (along[::-1], np.array(0.0)), (np.array(-1.0), up)]
    return np.concatenate([_on_band(*side, proud=0.2) for side in sides])


def _frame() -> Mesh:
    along = np.linspace(-1, 1, 49)
    parts = [shapes.tube(_on_band(along, np.array(up)), 0.13, sides=10).painted(GILT) for up in (0.0, 1.0)]
    for side in (-1.0, 1.0):
        foot, head = _on_band(np.array(side), np.array([0.0, 1.0]))
        parts.append(shapes.tube([foot, head], 0.13, sides=10).painted(GILT))
        parts += [shapes.sphere(0.2).painted(GILT).moved(place(tuple(corner))) for corner in (foot, head)]
        mast = shapes.tube(
            np.linspace((foot[0] * 0.9, 0, DEPTH - 0.3), (foot[0] * 0.9, BASE + 0.4, DEPTH - 0.3), 80), MAST_RADIUS, 16
        )
        spiral = np.sin(mast.positions[:, 1] * 9 + mast.uvs[:, 0] * 2 * np.pi)
        parts.append(mast.painted(Finish(CANVAS, gloss=0.6)).painted(Finish(LACQUER, gloss=0.6), 0.5 + 3 * spiral))
    return merge(*parts)
