"""A cube of twelve triangles, whose bevels and outlines are left to its shaders."""

import numpy as np

from cabinet.gfx.mesh import Mesh, merge
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats, Triple, place

FACES = ((0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90))


def cuboid(size: Triple = (1.0, 1.0, 1.0)) -> Mesh:
    face = card(1, 1).moved(place((0, 0, 0.5)))
    return merge(*(face.moved(place(yaw=yaw, pitch=pitch)) for yaw, pitch in FACES)).moved(place(scale=size))


def shrunk(rows: Floats, scale: float) -> Floats:
    """Instances, scaled about the origin."""
    rows[:, :16] *= np.tile((scale, scale, scale, 1), 4)
    return rows
