"""Places a camera so that a given volume fits the area that the HUD leaves free."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.contract.intents import Point
from cabinet.gfx.layout import SHORT_SIDE, Layout, Rect
from cabinet.gfx.motion import clamp, lerp
from cabinet.gfx.space import Floats, Triple, Vector, as_array, place
from cabinet.language.switching import same_in_every_language

__all__ = ["Camera", "Shot", "Zoom", "frame", "volume"]

NEAR_SHARE = 0.08
"""The near plane, as a share of the distance to the subject."""
DEPTH_BEYOND_SUBJECT = 250.0
SEARCH_STEPS = 22


@dataclass(frozen=True, slots=True)
class Shot:
    keep: tuple[Triple, ...]
    """The corners of the volume that must stay in view."""
    pitch: float = 0.0
    """Degrees below the horizon."""
    yaw: float = 0.0
    """Degrees round the subject, from +z toward +x."""
    fov: float = 35.0
    """Degrees across the screen's shorter side."""
    settle: float = 0.5
    """Where the volume sits when there is height to spare: 0 at the top of the area, 1 at the bottom."""


def volume(low: Triple, high: Triple) -> tuple[Triple, ...]:
    return tuple((x, y, z) for x, y, z in product(*zip(low, high, strict=True)))


class Zoom(NamedTuple):
    """Enlarges the picture about the grid's top left corner, and then moves it."""

    scale: float = 1.0
    x: float = 0.0
    y: float = 0.0

    def toward(self, other: "Zoom", share: float) -> "Zoom":
        """Blends two zooms. A point that both show inside an area stays inside it throughout the blend."""
        return Zoom(*(lerp(start, end, share) for start, end in zip(self, other, strict=True)))


@dataclass(frozen=True, eq=False)
class Camera:
    """Projects onto the HUD's grid as if the screen were upright. The renderer adds the screen's rotation."""

    eye: glm.vec3
    view: glm.mat4
    projection: glm.mat4
    layout: Layout
    whole: "Camera | None" = None
    """A zoomed camera shows part of this one's picture, so the two share one bake."""

    def zoom_on(self, points: Sequence[Vector], area: Rect, most: float) -> Zoom:
        """Returns the closest zoom, up to `most`, that shows the points as near the middle of `area` as it can."""
        seen, screen = self.bounds(points), self.layout.screen
        scale = clamp(min(area.w / seen.w, area.h / seen.h), 1, most)
        x, y = (wanted - scale * now for wanted, now in zip(area.centre, seen.centre, strict=True))
        return Zoom(scale, clamp(x, (1 - scale) * screen.w, 0), clamp(y, (1 - scale) * screen.h, 0))

    def zoomed(self, zoom: Zoom) -> "Camera":
        return self if zoom.scale == 1 else _zoomed(self, zoom)

    def project(self, point: Vector) -> Point:
        clip = glm.vec4(self.projection * self.view * glm.vec4(glm.vec3(point), 1))
        return (1 + clip.x / clip.w) * self.layout.width / 2, (1 - clip.y / clip.w) * self.layout.height / 2

    def bounds(self, points: Sequence[Vector]) -> Rect:
        """The smallest rectangle on the grid that holds all the points."""
        across, down = zip(*map(self.project, points), strict=True)
        return Rect.between(min(across), min(down), max(across), max(down))

    def ray(self, point: Point) -> glm.vec3:
        """The direction from the eye through a point on the grid."""
        on_grid = glm.vec3(point[0], self.layout.height - point[1], 0)
        near = glm.unProject(on_grid, self.view, self.projection, glm.vec4(*self.layout.screen))
        return glm.normalize(near - self.eye)


@same_in_every_language
@lru_cache(maxsize=16)
def frame(shot: Shot, layout: Layout, free: Rect) -> Camera:
    """The nearest camera that shows all of the shot inside `free`.

    It looks straight at the volume's middle and shifts its lens to move the picture, so that the angle of view is the
    same on every screen. The same arguments give the same object, which is how the renderer knows that a bake is good.
    """
    corners = np.array(shot.keep)
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    facing = place(glm.vec3(*middle), yaw=shot.yaw, pitch=-shot.pitch)
    seen = (corners - middle) @ as_array(facing)[:3, :3]
    focal = SHORT_SIDE / 2 / np.tan(np.radians(shot.fov) / 2)

    distance = _nearest_fit(seen, focal, free)
    picture = _projected(seen, focal, distance)
    wide, high = np.ptp(picture, axis=0)
    placed = free.place(wide, high, down=shot.settle)
    axis_x, axis_y = placed.x - picture[:, 0].min(), placed.y + picture[:, 1].max()

    near = distance * NEAR_SHARE
    edges = np.array([-axis_x, layout.width - axis_x, axis_y - layout.height, axis_y]) * near / focal
    left, right, bottom, top = edges.tolist()
    pose = glm.translate(facing, (0, 0, distance))
    projection = glm.frustum(left, right, bottom, top, near, distance + DEPTH_BEYOND_SUBJECT)
    return Camera(glm.vec3(pose[3]), glm.inverse(pose), projection, layout)


def _projected(seen: Floats, focal: float, distance: float) -> Floats:
    return seen[:, :2] * (focal / (distance - seen[:, 2:]))


def _nearest_fit(seen: Floats, focal: float, free: Rect) -> float:
    too_near = float(seen[:, 2].max())
    far_enough = too_near + 2 * focal * float((np.abs(seen[:, :2]) / (free.w, free.h)).max())
    for _ in range(SEARCH_STEPS):
        distance = (too_near + far_enough) / 2
        picture = _projected(seen, focal, distance)
        wide, high = picture.max(axis=0) - picture.min(axis=0)
        if wide <= free.w and high <= free.h:
            far_enough = distance
        else:
            too_near = distance
    return far_enough


@lru_cache(maxsize=1)
def _zoomed(camera: Camera, zoom: Zoom) -> Camera:
    """A zoom that holds still gives the same camera, which tells the renderer to keep its enlargement."""
    (scale, x, y), layout = zoom, camera.layout
    shift = (scale - 1 + 2 * x / layout.width, 1 - scale - 2 * y / layout.height, 0)
    projection = glm.mat4(place(shift, scale=(scale, scale, 1)) * camera.projection)
    return Camera(camera.eye, camera.view, projection, layout, camera.whole or camera)
