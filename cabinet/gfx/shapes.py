"""Ready-made meshes, centred on the origin unless they say otherwise."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cabinet.gfx.geometry import cylindrical
from cabinet.gfx.mesh import Mesh, merge
from cabinet.gfx.space import Floats, Triple, cross, unit

__all__ = ["box", "card", "cylinder", "ground", "lathe", "ring", "sheet", "sphere", "tube"]

SHARP_DEGREES = 40
"""A lathe keeps a crease where its profile turns by more than this."""


def sheet(points: Floats, normals: Floats | None = None) -> Mesh:
    """A surface through a (rows, columns, 3) grid. Seen from its front, columns run right and rows run up."""
    triangles, uvs = _grid(*points.shape[:2])
    return Mesh.of(points, triangles, None if normals is None else normals.reshape(-1, 3), uvs)


@lru_cache(maxsize=16)
def _grid(rows: int, columns: int) -> tuple[NDArray[np.integer], Floats]:
    index = np.arange(rows * columns).reshape(rows, columns)
    low_left, low_right, top_left, top_right = index[:-1, :-1], index[:-1, 1:], index[1:, :-1], index[1:, 1:]
    triangles = np.stack([low_left, low_right, top_right, low_left, top_right, top_left], axis=-1)
    uvs = np.stack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)), axis=-1).reshape(-1, 2)
    return triangles, uvs


def card(width: float = 2, height: float = 2) -> Mesh:
    """An upright rectangle that faces +z."""
    return sheet(np.array([[(x * width / 2, y * height / 2, 0) for x in (-1, 1)] for y in (-1, 1)]))


def ground(width: float = 2, depth: float = 2) -> Mesh:
    """A level rectangle that faces up."""
    return sheet(np.array([[(x * width / 2, 0, z * depth / 2) for x in (-1, 1)] for z in (1, -1)]))


def lathe(
    profile: Sequence[tuple[float, float]] | Floats, sides: int = 32, arc: tuple[float, float] = (0, 360)
) -> Mesh:
    """Revolves (radius, height) points about y, from +z toward +x. List them upward for a surface that faces out."""
    outline, facing = _creased(np.asarray(profile, np.float64))
    angles = np.radians(np.linspace(*arc, sides + 1))
    points, normals = (cylindrical(pairs[:, :1], angles, pairs[:, 1:]) for pairs in (outline, facing))
    return sheet(points, normals)


def _creased(profile: Floats) -> tuple[Floats, Floats]:
    """The profile with each sharp corner doubled, and a normal for every point."""
    edges = unit(np.diff(profile, axis=0))[:, ::-1] * (1, -1)
    points, normals = [profile[0]], [edges[0]]
    for point, before, after in zip(profile[1:-1], edges[:-1], edges[1:], strict=True):
        sides = [before, after] if before @ after < np.cos(np.radians(SHARP_DEGREES)) else [unit(before + after)]
        points += [point] * len(sides)
        normals += sides
    return np.array([*points, profile[-1]]), np.array([*normals, edges[-1]])


def sphere(radius: float = 1, sides: int = 24) -> Mesh:
    climb = np.linspace(-np.pi / 2, np.pi / 2, sides // 2 + 1)
    points = lathe(np.column_stack([np.cos(climb), np.sin(climb)]), sides)
    return Mesh.of(points.positions * radius, points.triangles, points.positions, points.uvs)


def cylinder(radius: float, height: float, bevel: float, sides: int = 24) -> Mesh:
    """A closed cylinder along the y axis, with bevelled rims."""
    top, inner = height / 2, radius - bevel
    return lathe(
        [(0, -top), (inner, -top), (radius, bevel - top), (radius, top - bevel), (inner, top), (0, top)], sides
    )


def ring(radius: float, thickness: float, sides: int = 48) -> Mesh:
    """A torus lying flat. `thickness` is its tube's radius."""
    around = np.linspace(-np.pi, np.pi, 11)
    return lathe(np.column_stack([radius + thickness * np.cos(around), thickness * np.sin(around)]), sides)


def box(size: Triple, bevel: float) -> Mesh:
    """A box with rounded edges. Each face has its own texture coordinates."""
    half = np.asarray(size) / 2
    faces = []
    for axis in range(3):
        across, up = (axis + 1) % 3, (axis + 2) % 3
        for side in (1, -1):
            corners = np.zeros((4, 4, 3))
            corners[..., axis] = side * half[axis]
            corners[..., across] = side * _stops(half[across], bevel)[None, :]
            corners[..., up] = _stops(half[up], bevel)[:, None]
            core = np.clip(corners, bevel - half, half - bevel)
            normals = unit(corners - core)
            face = sheet(core + normals * bevel, normals)
            uvs = corners[..., [across, up]] / (2 * half[[across, up]]) + 0.5
            faces.append(Mesh.of(face.positions, face.triangles, face.normals, uvs.reshape(-1, 2)))
    return merge(*faces)


def _stops(half: float, bevel: float) -> Floats:
    return np.array([-half, bevel - half, half - bevel, half])


def tube(path: ArrayLike, radius: ArrayLike, sides: int = 8) -> Mesh:
    """An open pipe along a line of points. The radius is one number, or one for each point."""
    spine = np.asarray(path, np.float64)
    tangents = unit(np.gradient(spine, axis=0))
    # Orienting the rings by the axis that the path follows least keeps them from twisting.
    steady = np.eye(3)[np.abs(tangents).max(axis=0).argmin()]
    first = unit(cross(tangents, steady))[:, None]
    second = cross(tangents[:, None], first)
    angles = np.linspace(0, 2 * np.pi, sides + 1)[None, :, None]
    normals = first * np.cos(angles) + second * np.sin(angles)
    return sheet(spine[:, None] + normals * np.reshape(radius, (-1, 1, 1)), normals)
