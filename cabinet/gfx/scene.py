"""One frame of a 3D world, as plain data for the renderer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import numpy as np
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.color import RGBA
from cabinet.gfx.lighting import Grade, Lighting
from cabinet.gfx.mesh import MOST_BONES, Mesh
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture

__all__ = [
    "IDENTITY",
    "LIT",
    "NO_DATA",
    "UNTINTED",
    "Blend",
    "Draw",
    "Material",
    "Prop",
    "Scene",
    "Set",
    "Uniform",
    "skeleton",
]

Uniform: TypeAlias = float | tuple[float, ...] | bytes
"""The value of a shader's uniform. Use bytes for a matrix or an array."""

IDENTITY = glm.mat4()
UNTINTED: RGBA = (1.0, 1.0, 1.0, 1.0)
NO_DATA: RGBA = (0.0, 0.0, 0.0, 0.0)


class Blend(Enum):
    OPAQUE = auto()
    OVER = auto()
    """Blends with premultiplied alpha, so an alpha of 0 adds light. It tests depth but does not write it."""
    ON_TOP = auto()
    """Like OVER, but drawn in front of everything."""


@dataclass(frozen=True, eq=False)
class Material:
    """Shaders are named by their path under shaders/, or by an absolute one."""

    fragment: str = "lit.frag"
    vertex: str = "mesh.vert"
    defines: tuple[str, ...] = ()
    textures: Mapping[str, Texture] = field(default_factory=dict)
    blend: Blend = Blend.OPAQUE
    two_sided: bool = False
    casts_shadow: bool = True
    """It applies only to opaque materials."""


LIT = Material()


@dataclass(frozen=True, eq=False)
class Prop:
    """A mesh and a material. Make each once: the renderer keeps it on the GPU for as long as it exists."""

    mesh: Mesh
    material: Material = LIT

    def at(self, matrix: glm.mat4 = IDENTITY, tint: RGBA = UNTINTED, data: RGBA = NO_DATA, **uniforms: Uniform) -> Draw:
        row = matrix.to_bytes() + glm.vec4(tint).to_bytes() + glm.vec4(data).to_bytes()
        return Draw(self, np.frombuffer(row, np.float32)[None], uniforms)

    def many(self, instances: Floats, **uniforms: Uniform) -> Draw:
        return Draw(self, instances, uniforms)


class Draw(NamedTuple):
    """One draw call, or two if it casts a shadow. With no instances it costs nothing."""

    prop: Prop
    instances: Floats
    uniforms: Mapping[str, Uniform]


def skeleton(bones: Sequence[glm.mat4]) -> bytes:
    """Packs the `bones` uniform. If a material defines RIGGED, each vertex is moved by its bone before the instance."""
    return b"".join([bone.to_bytes() for bone in bones]) + IDENTITY.to_bytes() * (MOST_BONES - len(bones))


@dataclass(frozen=True, eq=False)
class Set:
    """The static scenery. While the Set and the Camera stay the same objects, it is drawn once and reused (baked)."""

    draws: Sequence[Draw]
    lighting: Lighting
    camera: Camera | None = None
    """A backdrop has a camera of its own, and stays baked while the scene's camera moves. It must write no depth."""


@dataclass(frozen=True, slots=True)
class Scene:
    camera: Camera
    set: Set
    moving: Sequence[Draw]
    """Opaque draws go first, and then the blended ones in this order."""
    lighting: Lighting
    """The lighting of the moving things."""
    grade: Grade
    resting: Sequence[Draw] = ()
    """Things that seldom move, and that have no use for shadows or `time`. While this is the same object in the same
    light, they are baked too."""
    cuts: Sequence[tuple[Set, Camera]] = ()
    """The views that the world may cut to, each with a Set of its own. They are baked before play begins."""
