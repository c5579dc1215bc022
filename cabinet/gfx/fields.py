"""Solids as signed distance fields, which can be joined smoothly before `sculpt` turns them into a mesh."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import product

import numpy as np
from pyglm import glm

from cabinet.gfx.space import Floats, Triple, as_array, moved_points

__all__ = ["Field", "ellipsoid", "round_cone", "rounded_box", "torus", "union"]

_TINY = 1e-9


@dataclass(frozen=True, eq=False)
class Field:
    distance: Callable[[Floats, Floats, Floats], Floats]
    """Takes arrays of x, y and z that broadcast together. The distance is negative inside the solid."""
    low: Floats
    high: Floats
    """Opposite corners of a box that holds the solid."""

    def at(self, points: Floats) -> Floats:
        return self.distance(points[..., 0], points[..., 1], points[..., 2])

    def without(self, other: Field, softness: float = 0) -> Field:
        def distance(x: Floats, y: Floats, z: Floats) -> Floats:
            return -_soft_min(-self.distance(x, y, z), other.distance(x, y, z), softness)

        return Field(distance, self.low, self.high)

    def within(self, other: Field, softness: float = 0) -> Field:
        def distance(x: Floats, y: Floats, z: Floats) -> Floats:
            return -_soft_min(-self.distance(x, y, z), -other.distance(x, y, z), softness)

        return Field(distance, np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    def grown(self, by: float) -> Field:
        return Field(lambda x, y, z: self.distance(x, y, z) - by, self.low - by, self.high + by)

    def mirrored(self) -> Field:
        """Returns the half at positive x, joined to its reflection."""
        low = np.array([-self.high[0], *self.low[1:]])
        return Field(lambda x, y, z: self.distance(np.abs(x), y, z), low, self.high)

    def moved(self, matrix: glm.mat4) -> Field:
        forth = as_array(matrix)
        back = np.linalg.inv(forth)[:3].tolist()
        shrink = float(np.linalg.norm(forth[:3, :3], axis=0).min())
        corners = moved_points(np.array(list(product(*zip(self.low, self.high, strict=True)))), matrix)

        def distance(x: Floats, y: Floats, z: Floats) -> Floats:
            return self.distance(*(a * x + b * y + c * z + d for a, b, c, d in back)) * shrink

        return Field(distance, corners.min(axis=0), corners.max(axis=0))


def union(*fields: Field, softness: float = 0) -> Field:
    """Joins the solids, with fillets about `softness` wide where they meet."""

    def distance(x: Floats, y: Floats, z: Floats) -> Floats:
        return reduce(lambda a, b: _soft_min(a, b, softness), (field.distance(x, y, z) for field in fields))

    swell = softness / 2
    low, high = np.min([field.low for field in fields], axis=0), np.max([field.high for field in fields], axis=0)
    return Field(distance, low - swell, high + swell)


def ellipsoid(centre: Triple, radii: float | Triple) -> Field:
    reach = np.broadcast_to(radii, 3).astype(float)
    wide, high, deep = reach.tolist()

    def distance(x: Floats, y: Floats, z: Floats) -> Floats:
        x, y, z = (x - centre[0]) / wide, (y - centre[1]) / high, (z - centre[2]) / deep
        out = _length(x, y, z)
        # Dividing by the gradient's length turns a count of radii into a distance.
        return out * (out - 1) / _length(x / wide, y / high, z / deep)

    return Field(distance, centre - reach, centre + reach)


def round_cone(start: Triple, end: Triple, start_radius: float, end_radius: float) -> Field:
    """A cone with rounded ends."""
    ends, radii = np.array([start, end]), np.array([[start_radius], [end_radius]])
    along_x, along_y, along_z = (ends[1] - ends[0]).tolist()
    length_squared = along_x**2 + along_y**2 + along_z**2

    def distance(x: Floats, y: Floats, z: Floats) -> Floats:
        x, y, z = x - start[0], y - start[1], z - start[2]
        share = np.clip((x * along_x + y * along_y + z * along_z) / length_squared, 0, 1)
        off_axis = _length(x - share * along_x, y - share * along_y, z - share * along_z)
        gap: Floats = off_axis - (start_radius + (end_radius - start_radius) * share)
        return gap

    return Field(distance, (ends - radii).min(axis=0), (ends + radii).max(axis=0))


def rounded_box(centre: Triple, size: Triple, rounding: float) -> Field:
    half = np.asarray(size) / 2
    core = (half - rounding).tolist()

    def distance(x: Floats, y: Floats, z: Floats) -> Floats:
        x, y, z = np.abs(x - centre[0]) - core[0], np.abs(y - centre[1]) - core[1], np.abs(z - centre[2]) - core[2]
        inside = np.minimum(np.maximum(x, np.maximum(y, z)), 0)
        gap: Floats = _length(np.maximum(x, 0), np.maximum(y, 0), np.maximum(z, 0)) + inside - rounding
        return gap

    return Field(distance, centre - half, centre + half)


def torus(centre: Triple, radius: float, thickness: float) -> Field:
    """A torus lying flat."""
    reach = np.array([radius + thickness, thickness, radius + thickness])

    def distance(x: Floats, y: Floats, z: Floats) -> Floats:
        gap: Floats = np.hypot(np.hypot(x - centre[0], z - centre[2]) - radius, y - centre[1]) - thickness
        return gap

    return Field(distance, centre - reach, centre + reach)


def _length(x: Floats, y: Floats, z: Floats) -> Floats:
    length: Floats = np.sqrt(x * x + y * y + (z * z + _TINY))
    return length


def _soft_min(a: Floats, b: Floats, softness: float) -> Floats:
    least: Floats = np.minimum(a, b)
    if softness:
        overlap = np.maximum(softness - np.abs(a - b), 0)
        least = least - overlap * overlap / (4 * softness)
    return least
