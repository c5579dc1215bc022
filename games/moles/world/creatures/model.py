"""What a creature is made of. Models stand on the origin, face +z, and are seen from a little above."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from pyglm import glm

from cabinet.gfx.color import RGB
from cabinet.gfx.fields import Field
from cabinet.gfx.geometry import smoothstep
from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Prop
from cabinet.gfx.space import Floats, Triple, place

SEEN_FROM = np.array([0.0, 0.26, 0.97])
HIDDEN_BEYOND = -0.4
"""A surface that faces further away than this cosine never shows, however the creature turns."""


class Bone(IntEnum):
    BODY = 0
    HEAD = 1
    LEFT = 2
    RIGHT = 3
    LOOSE = 4
    """This bone carries a crown, a fuse or a jaw, which rides on the head and lags behind it."""


@dataclass(frozen=True)
class Eyes:
    right: glm.mat4
    """This matrix puts a card on the eye at positive x. The other eye is its reflection."""
    iris: RGB
    scowl: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Model:
    solid: Mesh
    overlay: Prop | None = None
    """Fur or paint blends over the solid mesh and follows the same bones."""
    eyes: Eyes | None = None
    neck: Triple
    shoulder: Triple = (0.0, 0.0, 0.0)
    """This is the shoulder at positive x."""
    hinge: Triple
    """The loose bone swings about this point."""


def front_of(solid: Field, x: float, y: float) -> float:
    """Return the z of the solid's front surface at this x and y."""
    depths = np.linspace(solid.high[2], 0, 100)
    return float(depths[np.argmax(solid.distance(np.array(x), np.array(y), depths) < 0)])


def eye_on(face: Field, x: float, y: float, size: tuple[float, float], yaw: float) -> glm.mat4:
    """The eye's card sits just in front of the face."""
    return place((x, y, front_of(face, x, y) + 0.035), yaw=yaw, pitch=-14, scale=(*size, 1))


def nearness(points: Floats, field: Field, fade: float) -> Floats:
    """Return a soft mask that is 1 inside the field and falls to 0 at `fade` outside it."""
    return smoothstep(1 - field.at(points) / fade)


def front_only(mesh: Mesh, buried: NDArray[np.bool_] | bool = False) -> Mesh:
    """Drop the back and what is buried in other parts, which software GL would light for nothing in every frame."""
    shows = (mesh.normals @ SEEN_FROM > HIDDEN_BEYOND) & ~np.asarray(buried)
    kept, triangles = np.unique(mesh.triangles[shows[mesh.triangles].any(axis=1)], return_inverse=True)
    columns = mesh.finishes[kept], mesh.openness[kept], mesh.bones[kept]
    return Mesh(mesh.positions[kept], mesh.normals[kept], mesh.uvs[kept], triangles.reshape(-1, 3), *columns)
