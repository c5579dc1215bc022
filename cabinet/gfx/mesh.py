"""Triangle meshes whose vertices carry their own finish, so that a model of many materials is one draw call."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyglm import glm

from cabinet.gfx.color import RGB, WHITE
from cabinet.gfx.space import Floats, Triple, as_array, cross, moved_points, unit

__all__ = ["MOST_BONES", "Finish", "Mesh", "merge"]

MOST_BONES = 24


@dataclass(frozen=True, slots=True)
class Finish:
    color: RGB = WHITE
    gloss: float = 0.3
    metal: float = 0.0
    glow: float = 0.0
    """The light that it gives off, as a multiple of its colour."""

    def row(self) -> Floats:
        return np.array([*self.color, self.gloss, self.metal, self.glow], np.float32)


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles run counter-clockwise seen from outside."""

    positions: Floats
    normals: Floats
    uvs: Floats
    triangles: NDArray[np.integer]
    finishes: Floats
    """A `Finish.row` for each vertex."""
    openness: Floats
    """How much ambient light reaches each vertex, from 0 to 1."""
    bones: Floats
    """Which of a rigged draw's matrices moves each vertex."""

    def __post_init__(self) -> None:
        """Arithmetic can produce 64-bit arrays, which would double a world's memory."""
        for name, array in vars(self).items():
            object.__setattr__(self, name, array.astype(np.int32 if name == "triangles" else np.float32, copy=False))

    @staticmethod
    def of(positions: ArrayLike, triangles: ArrayLike, normals: ArrayLike | None = None, uvs: ArrayLike = 0) -> Mesh:
        """Builds a white mesh. Without `normals`, shading is smooth across shared vertices."""
        points = np.asarray(positions, np.float32).reshape(-1, 3)
        corners = np.asarray(triangles, np.int32).reshape(-1, 3)
        count = len(points)
        facing = _smooth_normals(points, corners) if normals is None else np.broadcast_to(normals, (count, 3))
        return Mesh(
            points,
            facing.astype(np.float32),
            np.broadcast_to(uvs, (count, 2)).astype(np.float32),
            corners,
            np.tile(Finish().row(), (count, 1)),
            np.ones(count, np.float32),
            np.zeros(count, np.float32),
        )

    def painted(self, finish: Finish, cover: ArrayLike = 1.0) -> Mesh:
        """Returns it with a new finish. `cover` blends from the old (0) to the new (1), and may differ by vertex."""
        share = np.clip(cover, 0, 1).reshape(-1, 1)
        return replace(self, finishes=self.finishes + (finish.row() - self.finishes) * share)

    def shaded(self, openness: ArrayLike) -> Mesh:
        return replace(self, openness=self.openness * np.clip(openness, 0, 1))

    def on_bone(self, bone: int) -> Mesh:
        return replace(self, bones=np.full_like(self.bones, bone))

    def moved(self, matrix: glm.mat4) -> Mesh:
        inverse: Floats = as_array(glm.inverse(matrix))[:3, :3]
        return Mesh(
            moved_points(self.positions, matrix),
            unit(self.normals @ inverse),
            self.uvs,
            self.triangles if glm.determinant(matrix) > 0 else self.triangles[:, ::-1],
            self.finishes,
            self.openness,
            self.bones,
        )

    def inside_out(self) -> Mesh:
        return replace(self, normals=-self.normals, triangles=self.triangles[:, ::-1])

    def seen_from(self, *eyes: Triple) -> Mesh:
        """Drops the triangles that face away from all of these viewpoints, and so from every point between them."""
        first, second, third = (self.positions[self.triangles[:, corner]] for corner in range(3))
        outward = cross(second - first, third - first)
        seen = (outward @ np.transpose(eyes)).max(axis=1) > (outward * first).sum(axis=1)
        kept, triangles = np.unique(self.triangles[seen], return_inverse=True)
        return Mesh(
            self.positions[kept],
            self.normals[kept],
            self.uvs[kept],
            triangles.reshape(-1, 3),
            self.finishes[kept],
            self.openness[kept],
            self.bones[kept],
        )

    def interleaved(self) -> bytes:
        """Returns the vertex buffer, in the order of the attributes in shaders/vertex.glsl."""
        color, surface = self.finishes[:, :3], self.finishes[:, 3:]
        columns = [self.positions, self.normals, self.uvs, color, self.openness, surface, self.bones]
        return np.column_stack(columns).astype(np.float32).tobytes()


def merge(*meshes: Mesh) -> Mesh:
    firsts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes[:-1])])
    return Mesh(
        np.concatenate([mesh.positions for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uvs for mesh in meshes]),
        np.concatenate([mesh.triangles + first for mesh, first in zip(meshes, firsts, strict=True)]),
        np.concatenate([mesh.finishes for mesh in meshes]),
        np.concatenate([mesh.openness for mesh in meshes]),
        np.concatenate([mesh.bones for mesh in meshes]),
    )


def _smooth_normals(points: Floats, triangles: NDArray[np.integer]) -> Floats:
    first, second, third = (points[triangles[:, corner]] for corner in range(3))
    sums = np.zeros_like(points)
    np.add.at(sums, triangles, cross(second - first, third - first)[:, None])
    return unit(sums)
