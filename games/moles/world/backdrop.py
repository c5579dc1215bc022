"""Places background scenery by screen position, turned to face the camera."""

from functools import cached_property

import numpy as np
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.space import Floats, moved_points
from games.moles.world.lawn import Lawn

CREST_Z = -4.0
SKYLINE_REACH = 14.0


class Backdrop:
    """A camera that looks down on the holes could never see a horizon, so the scenery is tilted to face it.

    Places are in grid units from the mound's crest, with y up.
    """

    def __init__(self, camera: Camera, lawn: Lawn) -> None:
        self.camera = camera
        self.lawn = lawn
        self.crest = camera.project((0, 0, CREST_Z - lawn.apart[1]))
        self.subject_distance = glm.distance(camera.eye, glm.vec3(0, 0, -lawn.apart[1]))
        self._facing = glm.inverse(camera.view)
        self._facing[3] = glm.vec4(0, 0, 0, 1)
        self._focal = camera.projection[1][1] * camera.layout.height / 2

    def unit(self, distance: float) -> float:
        """Return the length that covers one grid unit at `distance` behind the mound."""
        return float((self.subject_distance + distance) / self._focal)

    def stand(self, x: float, y: float, distance: float, size: float = 1.0, tip: float = 0.0) -> glm.mat4:
        """Return a matrix that makes one model unit cover `size` grid units. `tip` tilts the model's top into view."""
        up, back = glm.vec3(self._facing[1]), glm.vec3(self._facing[2])
        ray = self.camera.ray((self.crest[0] + x, self.crest[1] - y))
        ray /= -glm.dot(ray, back)
        scale = size * self.unit(distance)
        origin = self.camera.eye + ray * (self.subject_distance + distance)
        axes = glm.mat4(self._facing)
        axes[2] = glm.vec4(-ray - up * tip, 0)
        return glm.scale(glm.mat4(glm.translate(origin) * axes), glm.vec3(scale))

    def skyline(self, x: float) -> float:
        """Return the height of the mound's outline at `x`."""
        return float(np.interp(abs(x), *self._outlines[int(x > 0)]))

    @cached_property
    def _outlines(self) -> list[tuple[Floats, Floats]]:
        """Return the left and right outlines, with heights measured from the first mound's top."""
        reach = np.linspace(0, SKYLINE_REACH + self.lawn.apart[0], 40)
        left, right = self._outline(-reach), self._outline(reach)
        top = np.interp(self.lawn.apart[0], reach, left[:, 1])
        return [(np.maximum.accumulate(np.abs(side[:, 0])), side[:, 1] - top) for side in (left, right)]

    def _outline(self, across: Floats) -> Floats:
        points = self.lawn.on_turf(*np.meshgrid(across, np.linspace(-6, 3, 40) - self.lawn.apart[1], indexing="ij"))
        seen = moved_points(points, self.camera.view)
        flat = seen[..., :2] / -seen[..., 2:] * self._focal
        highest: Floats = flat[np.arange(len(across)), flat[..., 1].argmax(axis=1)]
        return highest
