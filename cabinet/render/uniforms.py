"""Uploads the camera and the lights to the uniform block that every scene shader shares."""

import math
import struct
from functools import lru_cache

import moderngl
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.color import BLACK
from cabinet.gfx.lighting import MOST_LAMPS, KeyLight, Lamp, Lighting
from cabinet.gfx.space import ORIGIN, UP
from cabinet.render.programs import STAGE_BINDING

TIME_WRAP_SECONDS = 7100
"""Wrapping keeps shader time accurate to half a millisecond.

7,100 is within 0.001 of 1,130 full turns, so a sine or `fract` whose rate is a multiple of 0.1 does not jump.
"""
SHADOW_NEAR_SHARE = 0.1
SHADOW_DEPTH_RADII = 3
UNLIT = Lamp(ORIGIN, BLACK, 1.0)
MATRICES, VECTORS = 2, 11 + 2 * MOST_LAMPS
VECTOR_BYTES = 16
_VECTORS = struct.Struct(f"{4 * VECTORS}f")


@lru_cache(maxsize=8)
def _light_matrix(key: KeyLight) -> bytes:
    beam = glm.vec3(key.target) - glm.vec3(key.position)
    throw = glm.length(beam)
    up = (0, 0, -1) if abs(beam.y) > 0.9 * throw else UP
    far = throw + SHADOW_DEPTH_RADII * key.radius
    lens = glm.perspective(2 * math.atan(key.radius / throw), 1, throw * SHADOW_NEAR_SHARE, far)
    return glm.mat4(lens * glm.lookAt(key.position, key.target, up)).to_bytes()


class SceneUniforms:
    def __init__(self, gl: moderngl.Context) -> None:
        self._buffer = gl.buffer(reserve=(4 * MATRICES + VECTORS) * VECTOR_BYTES, dynamic=True)

    def set(self, camera: Camera, to_screen: glm.mat4, lighting: Lighting, seconds: float) -> None:
        """`to_screen` is applied after the projection. It holds the screen's rotation and a bake's jitter."""
        key, haze, view = lighting.key, lighting.haze, camera.view
        lamps = (*lighting.lamps, *[UNLIT] * MOST_LAMPS)[:MOST_LAMPS]
        vectors = [
            (*camera.eye, seconds % TIME_WRAP_SECONDS),
            (*glm.row(view, 0).xyz, 0),
            (*glm.row(view, 1).xyz, 0),
            (*key.position, key.radius),
            (*key.color, key.spill),
            (*lighting.sky, 0),
            (*lighting.ground, 0),
            (*lighting.rim_left, 0),
            (*lighting.rim_right, 0),
            (*haze.color, 0),
            (haze.start, haze.density, 0, 0),
            *((*lamp.position, lamp.reach) for lamp in lamps),
            *((*lamp.color, 0) for lamp in lamps),
        ]
        matrices = glm.mat4(to_screen * camera.projection * view).to_bytes() + _light_matrix(key)
        self._buffer.orphan()
        self._buffer.write(matrices + _VECTORS.pack(*[number for vector in vectors for number in vector]))
        self._buffer.bind_to_uniform_block(STAGE_BINDING)
