"""What a creature is made of. Models stand on the origin, face +z, and are seen from a little above."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB
from cabinet.gfx.fields import Field
from cabinet.gfx.mesh import Mesh
from cabinet.gfx.space import Floats, Triple, place

SEEN_FROM = np.array([0.0, 0.26, 0.97])
HIDDEN_BEYOND = -0.62
"""A surface that faces further away than this cosine never shows, however the creature turns."""


class Bone(IntEnum):
    BODY = 0
    HEAD = 1
    LEFT = 2
    RIGHT = 3
    LOOSE = 4
    """Rides on the head and lags behind it: a crown, a fuse or a jaw."""


@dataclass(frozen=True)
class Eyes:
    right: glm.mat4
    """Takes a card onto the eye at positive x. The other is its reflection."""
    iris: RGB
    scowl: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Model:
    solid: Mesh
    fur: Mesh | None = None
    eyes: Eyes | None = None
    neck: Triple
    shoulder: Triple = (0.0, 0.0, 0.0)
    """At positive x."""
    hinge: Triple
    """Of the loose part."""


def eye_on(face: Field, x: float, y: float, size: tuple[float, float], yaw: float) -> glm.mat4:
    """Just proud of the front of the face."""
    depths = np.linspace(face.high[2], 0, 100)
    front = depths[np.argmax(face.distance(np.array(x), np.array(y), depths) < 0)]
    return place((x, y, float(front) + 0.035), yaw=yaw, pitch=-14, scale=(*size, 1))


def nearness(points: Floats, field: Field, fade: float) -> Floats:
    """1 inside the field and 0 from `fade` outside it, for airbrushing."""
    share: Floats = np.clip(1 - field.at(points) / fade, 0, 1)
    return share * share * (3 - 2 * share)


def front_only(mesh: Mesh) -> Mesh:
    """Drop the back, which software GL would otherwise transform for nothing in every frame."""
    facing = (mesh.normals @ SEEN_FROM)[mesh.triangles].max(axis=1)
    kept, triangles = np.unique(mesh.triangles[facing > HIDDEN_BEYOND], return_inverse=True)
    columns = mesh.finishes[kept], mesh.openness[kept], mesh.bones[kept]
    return Mesh(mesh.positions[kept], mesh.normals[kept], mesh.uvs[kept], triangles.reshape(-1, 3), *columns)
