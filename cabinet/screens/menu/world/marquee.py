"""The arched sign over the booths, with its border of bulbs."""

import numpy as np

from cabinet.gfx import shapes
from cabinet.gfx.color import scaled
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Prop
from cabinet.gfx.space import Floats, place
from cabinet.screens.menu.world.materials import BULB, CANVAS, GILT, LACQUER, sign_material
from cabinet.ui.theme import Font

HALF_WIDTH = 5.0
BAND_HEIGHT = 1.7
BASE, ARCH = 5.0, 0.75
DEPTH = -1.9
TOP = BASE + ARCH + BAND_HEIGHT
PIXELS = (1280, 218)
BULBS_ALONG, BULBS_UP = 29, 5
BULB_STANDOFF = 0.2
ARCH_POINTS = 49
FAN = (0.95, 1.03)
"""The band's width is scaled by these at its bottom and its top."""
LETTER_SPACING = 0.045
BOARD = Finish(scaled(LACQUER, 0.5))
RAIL_RADIUS, KNOB_RADIUS = 0.13, 0.2
MAST_X, MAST_RADIUS, MAST_RINGS, MAST_STRIPE_PITCH = 4.3, 0.15, 120, 0.7
MAST_PAINTS = (Finish(CANVAS, gloss=0.6), Finish(LACQUER, gloss=0.6))
LETTER_TINT = (*scaled(BULB, 1.9), 1.0)


def _on_band(along: Floats, up: Floats, standoff: float = 0.0) -> Floats:
    """`along` runs from −1 to 1 and `up` from 0 to 1. The band fans out, so that its letters lean with the arch."""
    along, up = np.broadcast_arrays(along, up)
    x = along * HALF_WIDTH * np.interp(up, (0, 1), FAN)
    return np.stack([x, BASE + ARCH * (1 - along**2) + BAND_HEIGHT * up, np.full_like(x, DEPTH + standoff)], axis=-1)


def marquee_draws(title: str) -> list[Draw]:
    face = shapes.sheet(_on_band(np.linspace(-1, 1, ARCH_POINTS)[None, :], np.linspace(0, 1, 4)[:, None]))
    material = sign_material(title, Font.FREDOKA, PIXELS, LETTER_SPACING)
    return [Prop(face.painted(BOARD), material).at(tint=LETTER_TINT), Prop(_frame()).at()]


def marquee_bulbs() -> Floats:
    """The bulbs are listed in order round the border, so that a chase runs round it."""
    along, up = np.linspace(-1, 1, BULBS_ALONG), np.linspace(0, 1, BULBS_UP + 1)[1:-1]
    sides = [(along, np.array(1.0)), (np.array(1.0), up[::-1]), (along[::-1], np.array(0.0)), (np.array(-1.0), up)]
    return np.concatenate([_on_band(*side, standoff=BULB_STANDOFF) for side in sides])


def _frame() -> Mesh:
    along = np.linspace(-1, 1, ARCH_POINTS)
    rails = [_on_band(along, np.array(up)) for up in (0.0, 1.0)]
    ends = [_on_band(np.array(side), np.array([0.0, 1.0])) for side in (-1.0, 1.0)]
    gilding = [shapes.tube(path, RAIL_RADIUS) for path in (*rails, *ends)]
    gilding += [shapes.sphere(KNOB_RADIUS).moved(place(tuple(corner))) for corner in np.concatenate(ends)]
    return merge(merge(*gilding).painted(GILT), _mast(-MAST_X), _mast(MAST_X))


def _mast(x: float) -> Mesh:
    z = DEPTH - 2 * MAST_RADIUS
    pole = shapes.tube(np.linspace((x, 0, z), (x, BASE + ARCH, z), MAST_RINGS), MAST_RADIUS, sides=16)
    spiral = np.sin(2 * np.pi * (pole.positions[:, 1] / MAST_STRIPE_PITCH + pole.uvs[:, 0]))
    return pole.painted(MAST_PAINTS[0]).painted(MAST_PAINTS[1], spiral > 0)
