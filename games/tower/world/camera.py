"""A camera that keeps vertical lines vertical, and the scale at which the growing tower fits its view."""

from functools import lru_cache

from pyglm import glm

from cabinet.gfx.camera import Camera, Shot, frame
from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.space import ORIGIN, Triple
from games.tower.world.motion.claw import HEADROOM, RAIL_Z
from games.tower.world.motion.rig import FIRST_HEIGHT

LOOK_DOWN = 0.24
"""The camera rises by this much for each unit of its distance."""
FOV = 27.0
HALF_WIDTH = 5.9
FRONT = 4.7
ABOVE_BRIDGE = 0.3


def kept_in_view(top: float) -> tuple[Triple, ...]:
    ceiling = top + HEADROOM + ABOVE_BRIDGE
    return (-HALF_WIDTH, ceiling, RAIL_Z), (HALF_WIDTH, ceiling, RAIL_Z), (0.0, 0.0, FRONT), (0.0, 0.0, -RAIL_Z)


@lru_cache(maxsize=4)
def camera_for(layout: Layout, free: Rect) -> Camera:
    """The camera is raised without being tilted, so the sheet's grid stays square to the screen and the HUD."""
    shear = glm.mat4()
    shear[2, 1] = -LOOK_DOWN
    sheared = tuple((x, y - LOOK_DOWN * z, z) for x, y, z in kept_in_view(FIRST_HEIGHT))
    level = frame(Shot(sheared, fov=FOV, settle=1.0), layout, free)
    eye = glm.vec3(glm.vec4(glm.inverse(shear) * glm.vec4(level.eye, 1)))
    projection = glm.mat4(level.projection * level.view * shear * glm.translate(eye))
    return Camera(eye, glm.translate(-eye), projection, layout)


@lru_cache(maxsize=2)
def scale_for(camera: Camera, free: Rect, top: float) -> float:
    """Shrinking the rig about its foot is the same as backing away from it, but leaves the baked sheet as it is."""
    _, y, z = kept_in_view(top)[0]
    eye, ray = camera.eye, camera.ray((free.centre[0], free.y))
    return min(1.0, (eye.y * ray.z - eye.z * ray.y) / (y * ray.z - z * ray.y))


@lru_cache(maxsize=2)
def hud_unit_length(camera: Camera) -> float:
    """Return the length of one HUD unit at the tower."""
    return 1 / (camera.project((1.0, 0.0, 0.0))[0] - camera.project(ORIGIN)[0])
