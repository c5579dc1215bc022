"""Curves, symmetry and strings of lights, for building meshes."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.mesh import Mesh, merge
from cabinet.gfx.space import Floats, place

__all__ = ["MIRROR_X", "bezier", "cylindrical", "hanging_line", "pennants_along", "smoothstep", "symmetric"]

MIRROR_X = place(scale=(-1, 1, 1))


def symmetric(half: Mesh) -> Mesh:
    """Join a mesh to its mirror image across x = 0."""
    return merge(half, half.moved(MIRROR_X))


def smoothstep(shares: Floats) -> Floats:
    """Ease from 0 to 1. Values outside that range are clamped."""
    clamped: Floats = np.clip(shares, 0, 1)
    return clamped * clamped * (3 - 2 * clamped)


def cylindrical(radius: ArrayLike, radians: ArrayLike, height: ArrayLike) -> Floats:
    """Return points round the y axis. The angle runs from +z toward +x, and the arguments are broadcast together."""
    return np.stack(np.broadcast_arrays(np.sin(radians) * radius, height, np.cos(radians) * radius), axis=-1)


def bezier(*controls: ArrayLike, steps: int) -> Floats:
    """Return `steps` points along the Bézier curve with these control points."""
    share, points = np.linspace(0, 1, steps)[:, None, None], np.array(controls)[None]
    while points.shape[1] > 1:
        points = points[:, :-1] * (1 - share) + points[:, 1:] * share
    return points[:, 0]


def hanging_line(start: ArrayLike, end: ArrayLike, sag: float, spans: int) -> Floats:
    """Return the points of a cord whose middle sags. Bulbs hang at the even points, and pennants at the odd ones."""
    return bezier(start, np.add(start, end) / 2 - (0, 2 * sag, 0), end, steps=2 * spans + 1)


def pennants_along(line: Floats, pennants: Sequence[Mesh]) -> Mesh:
    """Hang the pennants in turn on a `hanging_line`, each tilted to follow its slope."""
    runs = np.diff(line[::2], axis=0)
    rolls = np.degrees(np.arctan(runs[:, 1] / runs[:, 0]))
    return merge(
        *(flag.moved(place(tuple(at), roll=roll)) for flag, at, roll in zip(cycle(pennants), line[1::2], rolls))
    )
