"""Transforms and instances. Y is up, x is to the right, the viewer is toward +z, and angles are in degrees."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyglm import glm

__all__ = [
    "DATA",
    "INSTANCE_FLOATS",
    "ORIGIN",
    "POSITION",
    "TINT",
    "UP",
    "Floats",
    "Triple",
    "Vector",
    "as_array",
    "basis",
    "instances",
    "moved_points",
    "place",
    "scatter",
    "span",
    "unit",
]

Floats: TypeAlias = NDArray[np.floating[Any]]
Triple: TypeAlias = tuple[float, float, float]
Vector: TypeAlias = Triple | glm.vec3

ORIGIN: Triple = (0.0, 0.0, 0.0)
UP: Triple = (0.0, 1.0, 0.0)
INSTANCE_FLOATS = 24
"""An instance is a column-major matrix, then a tint, then four numbers for the shader's own use."""
POSITION, TINT, DATA = slice(12, 15), slice(16, 20), slice(20, 24)

_TINY = 1e-12


def place(
    at: Vector = ORIGIN, *, yaw: float = 0, pitch: float = 0, roll: float = 0, scale: float | Vector = 1
) -> glm.mat4:
    """Scale, then roll about z, pitch about x and yaw about y, then move."""
    matrix = glm.translate(glm.vec3(at))
    for angle, axis in ((yaw, UP), (pitch, (1, 0, 0)), (roll, (0, 0, 1))):
        if angle:
            matrix = glm.rotate(matrix, glm.radians(angle), axis)
    return glm.scale(matrix, glm.vec3(scale))


def span(start: Vector, end: Vector, girth: float = 1) -> glm.mat4:
    """Returns the matrix that maps the segment from the origin to (0, 1, 0) onto the one from `start` to `end`."""
    reach = glm.vec3(end) - glm.vec3(start)
    turn = glm.quat(glm.vec3(UP), glm.normalize(reach))  # type: ignore[call-overload]
    return glm.scale(glm.mat4(glm.translate(glm.vec3(start)) * glm.mat4_cast(turn)), (girth, glm.length(reach), girth))


def basis(across: glm.vec3, up: glm.vec3, along: glm.vec3, origin: glm.vec3) -> glm.mat4:
    """Returns the matrix that maps the x, y and z axes onto these three vectors, starting from `origin`."""
    matrix = glm.translate(origin)
    matrix[0], matrix[1], matrix[2] = glm.vec4(across, 0), glm.vec4(up, 0), glm.vec4(along, 0)
    return matrix


def as_array(matrix: glm.mat4) -> Floats:
    """Returns the matrix as a 4×4 array, with the translation in the last column."""
    return np.frombuffer(matrix.to_bytes(), np.float32).reshape(4, 4).T


def moved_points(points: Floats, matrix: glm.mat4) -> Floats:
    rows = as_array(matrix)
    moved: Floats = points @ rows[:3, :3].T + rows[:3, 3]
    return moved


def unit(vectors: Floats) -> Floats:
    units: Floats = vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True) + _TINY)
    return units


def cross(first: Floats, second: Floats) -> Floats:
    """Gives the same result as `np.cross`, several times faster for small arrays."""
    ahead, behind = (1, 2, 0), (2, 0, 1)
    crossed: Floats = first.take(ahead, -1) * second.take(behind, -1) - first.take(behind, -1) * second.take(ahead, -1)
    return crossed


def instances(matrices: Sequence[glm.mat4] | Floats, tints: ArrayLike = 1.0, data: ArrayLike = 0.0) -> Floats:
    """Builds rows for `Prop.many`. An array of matrices is (n, 4, 4), and tints and data broadcast to (n, 4)."""
    rows = np.empty((len(matrices), INSTANCE_FLOATS), np.float32)
    if isinstance(matrices, np.ndarray):
        rows[:, :16] = matrices.transpose(0, 2, 1).reshape(-1, 16)
    else:
        rows[:, :16] = np.frombuffer(b"".join([matrix.to_bytes() for matrix in matrices]), np.float32).reshape(-1, 16)
    if len(rows):  # An empty list of tints would not broadcast.
        rows[:, TINT] = tints
        rows[:, DATA] = data
    return rows


def scatter(points: ArrayLike, scales: ArrayLike = 1.0, yaws: ArrayLike = 0.0) -> Floats:
    """Builds one upright matrix a point, for `instances`. Scales and yaws are one number, or one for each point."""
    centres = np.asarray(points, np.float32).reshape(-1, 3)
    sizes, angles = np.asarray(scales, np.float32), np.radians(yaws)
    matrices = np.zeros((len(centres), 4, 4), np.float32)
    matrices[:, 0, 0] = matrices[:, 2, 2] = sizes * np.cos(angles)
    matrices[:, 0, 2] = sizes * np.sin(angles)
    matrices[:, 2, 0] = -matrices[:, 0, 2]
    matrices[:, 1, 1] = sizes
    matrices[:, :3, 3] = centres
    matrices[:, 3, 3] = 1
    return matrices
