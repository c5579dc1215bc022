"""Meshes from distance fields by surface nets, with normals and ambient occlusion baked from the field."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from cabinet.gfx.fields import Field, union
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.space import Floats, unit

__all__ = ["Part", "sculpt", "surface"]

CORNERS = np.array(list(product((0, 1), repeat=3)))
EDGES = np.array([(a, b) for a in range(8) for b in range(a) if np.abs(CORNERS[a] - CORNERS[b]).sum() == 1])
TETRAHEDRON = np.array([(1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1)], np.float32)
SLOPE_STEP = 0.3
"""The step for measuring normals, in cells. It is wide enough to round off creases that the mesh cannot show."""
OCCLUSION_STEPS = np.array([0.25, 0.55, 1.0], np.float32)
DEEPEST_SHADE = 0.12


@dataclass(frozen=True)
class Part:
    field: Field
    finish: Finish
    cell: float
    """The length of a triangle's side: halving it makes four times the triangles and takes eight times as long."""
    bone: int = 0


def sculpt(*parts: Part, shade_reach: float) -> Mesh:
    """Builds one mesh from the parts, darkened wherever a surface has another within `shade_reach`."""
    mesh = merge(*(surface(part.field, part.cell).painted(part.finish).on_bone(part.bone) for part in parts))
    steps = OCCLUSION_STEPS[:, None] * shade_reach
    clearance = union(*(part.field for part in parts)).at(mesh.positions + mesh.normals * steps[..., None])
    return mesh.shaded(np.maximum(np.clip(clearance / steps, 0, 1).mean(axis=0), DEEPEST_SHADE))


def surface(field: Field, cell: float) -> Mesh:
    """Puts one vertex in each cell that the surface crosses, and one quad across each edge that it cuts."""
    axes = [
        np.arange(low - 1.5 * cell, high + 2 * cell, cell, dtype=np.float32)
        for low, high in zip(field.low, field.high, strict=True)
    ]
    distances = field.distance(*np.meshgrid(*axes, indexing="ij", sparse=True))
    inside = distances < 0
    wide, high, deep = (size - 1 for size in inside.shape)
    corners_inside = sum(inside[x : x + wide, y : y + high, z : z + deep].view(np.uint8) for x, y, z in CORNERS)
    cells = np.argwhere(corners_inside % 8)
    numbers = np.zeros((wide, high, deep), np.int32)
    numbers[tuple(cells.T)] = np.arange(len(cells))

    points = ((cells + _crossings(distances, cells)) * cell + [axis[0] for axis in axes]).astype(np.float32)
    normals = unit(field.at(points[:, None] + TETRAHEDRON * (SLOPE_STEP * cell)) @ TETRAHEDRON)
    # The mean of the crossings lies a little inside a curved surface. One step along the normal corrects that.
    points -= normals * np.clip(field.at(points), -cell / 2, cell / 2)[:, None]
    return Mesh.of(points, _quads(inside, numbers)[:, [0, 1, 2, 0, 2, 3]], normals)


def _crossings(distances: Floats, cells: NDArray[np.intp]) -> Floats:
    """Where in each cell the surface passes: the mean of the points at which it cuts the cell's edges."""
    at_corners = distances[tuple((cells[:, None] + CORNERS).transpose(2, 0, 1))]
    near, far = at_corners[:, EDGES[:, 0]], at_corners[:, EDGES[:, 1]]
    cut = (near < 0) != (far < 0)
    share = near / np.where(cut, near - far, 1) * cut
    total = cut @ CORNERS[EDGES[:, 0]] + share @ (CORNERS[EDGES[:, 1]] - CORNERS[EDGES[:, 0]])
    mean: Floats = total / cut.sum(axis=1, keepdims=True)
    return mean


def _quads(inside: NDArray[np.bool_], numbers: NDArray[np.int32]) -> NDArray[np.int32]:
    quads = []
    for axis in range(3):
        across, up = np.eye(3, dtype=int)[[(axis + 1) % 3, (axis + 2) % 3]]
        cuts = np.argwhere(np.diff(inside, axis=axis))
        around = np.stack([numbers[tuple((cuts - back).T)] for back in (across + up, up, 0, across)], axis=1)
        quads.append(np.where(inside[tuple(cuts.T)][:, None], around, around[:, ::-1]))
    return np.concatenate(quads)
