"""A mound's space and its camera, and the one projection from the pointer onto its plane.

The scene is built in the mound's space, whose top is the plane y = 0. Tilting the mound back toward a camera is the
same as pitching the camera further down, so its tilt is part of the shot.
"""

import numpy as np
from pyglm import glm

from cabinet.contract.intents import HOLES, Point
from cabinet.gfx.camera import Camera, Shot
from cabinet.gfx.space import Floats, Triple
from games.moles.view import COLUMNS

CAMERA_PITCH = 33.0
MOUND_TILT = 8.0
FIELD_OF_VIEW = 26.0

SPACING = 2.3
HOLE_RADIUS = 0.7
LIP_RADIUS = 0.98
HOLE_PLACES: tuple[Triple, ...] = tuple(
    ((hole % COLUMNS - 1) * SPACING, 0.0, (hole // COLUMNS - 1) * SPACING) for hole in range(HOLES)
)
LIP_PARALLAX = 0.14
"""Lips stand above the plane, so the gap between two rows is seen this much further back than it is."""
BARE_GROUND_FROM = 1.75 * SPACING
"""Outer holes' cells reach this far from the middle: well past their lips, to forgive a hasty click."""

_EDGE = SPACING + LIP_RADIUS
_TALLEST: Triple = (SPACING + 1.0, 2.0, -SPACING - 0.9)
SHOT = Shot(
    tuple(
        (side * x, y, z) for side in (-1, 1) for x, y, z in ((_EDGE, 0, SPACING), (SPACING, 0, _EDGE + 0.2), _TALLEST)
    ),
    pitch=CAMERA_PITCH + MOUND_TILT,
    fov=FIELD_OF_VIEW,
    settle=1.0,
)

FLAT_TOP_HALF_SIZE = (3.9, 3.55)
SQUARENESS = 3.0
BACK_FALL, SIDE_FALL, FRONT_FALL = 0.42, 0.1, 0.02
MIN_DESCENT = 0.02
"""A ray at or above the plane's horizon is bent down this much, so that every pointer has a spot."""


def beyond_the_top(x: Floats, z: Floats) -> Floats:
    """Return roughly how far a point is outside the flat top. The result is negative inside."""
    half_width, half_depth = FLAT_TOP_HALF_SIZE
    reach = (np.abs(x / half_width) ** SQUARENESS + np.abs(z / half_depth) ** SQUARENESS) ** (1 / SQUARENESS)
    beyond: Floats = (reach - 1) * half_depth
    return beyond


def turf_height(x: Floats, z: Floats) -> Floats:
    """The mound falls steeply behind to show the fair and gently in front to fill the frame."""
    forward = z / np.maximum(np.hypot(x, z), 1e-6)
    fall = SIDE_FALL + (np.where(forward < 0, BACK_FALL, FRONT_FALL) - SIDE_FALL) * forward**2
    height: Floats = -fall * np.maximum(beyond_the_top(x, z), 0) ** 2
    return height


def spot_under(camera: Camera, at: Point) -> glm.vec3:
    ray = camera.ray(at)
    ray.y = min(ray.y, -MIN_DESCENT)
    return camera.eye - ray * (camera.eye.y / ray.y)


def cell_of(spot: glm.vec3) -> int | None:
    """Cells meet edge to edge, so there is no gap between holes."""
    if max(abs(spot.x), abs(spot.z)) > BARE_GROUND_FROM:
        return None
    row, column = (max(-1, min(1, round(value / SPACING))) + 1 for value in (spot.z + LIP_PARALLAX, spot.x))
    return row * COLUMNS + column
