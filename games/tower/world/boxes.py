"""A cube of twelve triangles, whose bevels and outlines are left to its shaders."""

from cabinet.gfx.mesh import Mesh, merge
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Triple, place

FACES = ((0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90))


def cuboid(size: Triple = (1.0, 1.0, 1.0)) -> Mesh:
    face = card(1, 1).moved(place((0, 0, 0.5)))
    return merge(*(face.moved(place(yaw=yaw, pitch=pitch)) for yaw, pitch in FACES)).moved(place(scale=size))
