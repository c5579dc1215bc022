"""The shapes that armour is cut from. A vertex's uv is its distance from the edges that wear trim."""

from collections.abc import Sequence
from enum import Flag, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.mesh import Mesh, merge
from cabinet.gfx.shapes import sheet, sphere
from cabinet.gfx.space import Floats, unit

FAR_FROM_TRIM = 9.0
CHAMFER = 0.16
CAP_OPENNESS = 0.25


class Trim(Flag):
    NONE = 0
    START = auto()
    END = auto()


class Rib(NamedTuple):
    y: float
    wide: float
    deep: float
    """Width and depth are measured from the middle."""
    forward: float = 0.0
    peak: float = 0.0
    """The front ridge is pulled this far along y, which makes a pointed edge."""


def _section(*half: tuple[float, float], chamfer: float = CHAMFER) -> Floats:
    """A loop of (x, z) from the points down one side, front first.

    Cutting a corner gives it a highlight. Those at the back are seldom seen, and are left whole to save triangles.
    """
    corners = np.array([*half, *((-x, z) for x, z in half[-2:0:-1])])
    before, after = (corners + (np.roll(corners, shift, axis=0) - corners) * chamfer for shift in (1, -1))
    cut = (corners[:, 1] >= 0) & (chamfer > 0)
    return np.vstack([(before[at], after[at]) if cut[at] else corners[at] for at in range(len(corners))])


KEELED = _section((0, 1.08), (0.74, 0.66), (1.04, 0), (0.72, -0.8), (0, -1))
WEDGED = _section((0, 1.15), (1.1, 0.3), (0.8, -0.9), (0, -1))
ROUNDED = _section((0, 1), (0.7, 0.7), (1, 0), (0.7, -0.7), (0, -1), chamfer=0)


def hull(*ribs: tuple[float, ...], section: Floats = KEELED, trim: Trim = Trim.NONE, capped: bool = False) -> Mesh:
    """A shell over ribs that run up y. Its ends need caps only where no other part plugs them."""
    y, wide, deep, forward, peak = np.array([Rib(*rib) for rib in ribs]).T[..., None]
    across, ahead = section.T
    ridge = np.clip(1 - np.abs(across), 0, 1) * (ahead > 0)
    points = np.stack([wide * across, y + peak * ridge, forward + deep * ahead], axis=-1)
    steps = np.linalg.norm(np.diff(points, axis=0, prepend=points[:1]), axis=-1)
    along = np.cumsum(steps, axis=0)
    from_start = along + FAR_FROM_TRIM * (Trim.START not in trim)
    from_end = along[-1] - along + FAR_FROM_TRIM * (Trim.END not in trim)

    index = np.arange(along.size).reshape(along.shape)
    low, high = index[:-1], index[1:]
    low_next, high_next = np.roll(low, -1, axis=1), np.roll(high, -1, axis=1)
    triangles = np.stack([low, low_next, high_next, low, high_next, high], axis=-1)
    shell = Mesh.of(points, triangles, uvs=np.stack([from_start, from_end], axis=-1).reshape(-1, 2))
    return merge(shell, _cap(points[0, ::-1]), _cap(points[-1])) if capped else shell


def _cap(ring: Floats) -> Mesh:
    rim = np.arange(len(ring))
    fan = np.column_stack([rim, np.roll(rim, -1), np.full_like(rim, len(ring))])
    return Mesh.of([*ring, ring.mean(axis=0)], fan, uvs=FAR_FROM_TRIM).shaded(CAP_OPENNESS)


def untrimmed(mesh: Mesh) -> Mesh:
    return Mesh.of(mesh.positions, mesh.triangles, mesh.normals, FAR_FROM_TRIM)


def ball(radius: float, sides: int = 10) -> Mesh:
    return untrimmed(sphere(radius, sides))


def blade(
    spine: ArrayLike, half_widths: Sequence[float] | Floats, *, thickness: float = 0.4, trim: bool = False
) -> Mesh:
    """A ridged blade along (x, y) points, facing ±z. `thickness` is the ridge's height as a share of the half width."""
    flat = np.asarray(spine, float)
    middle = np.column_stack([flat, np.zeros(len(flat))])
    half = np.asarray(half_widths)[:, None]
    right = np.cross(unit(np.gradient(middle, axis=0)), (0, 0, 1)) * half
    ridge = half * (0, 0, thickness)
    around = [middle - right, middle + ridge, middle + right, middle - ridge, middle - right]
    facets = []
    for facet in range(4):
        surface = sheet(np.stack(around[facet : facet + 2], axis=1))
        inset = (half * ((0, 1), (1, 0))[facet % 2]).reshape(-1, 1) + FAR_FROM_TRIM * (not trim)
        facets.append(Mesh.of(surface.positions, surface.triangles, surface.normals, inset))
    return merge(*facets)


def spike(
    length: float, half_width: float, *, belly: float = 0.25, thickness: float = 0.45, trim: bool = False
) -> Mesh:
    """A straight blade up y, widest at `belly` of its length."""
    spine = [(0, 0), (0, length * belly), (0, length)]
    return blade(spine, (half_width * 0.55, half_width, 0.004), thickness=thickness, trim=trim)


def crescent(radius: float, half_width: float, degrees: float) -> Mesh:
    """The horns point up, and the thickest part is at the origin."""
    along = np.linspace(-1, 1, 19)
    angles = np.radians(degrees / 2) * along
    spine = np.column_stack([np.sin(angles), 1 - np.cos(angles)]) * radius
    return blade(spine, half_width * (1.02 - along**2))
