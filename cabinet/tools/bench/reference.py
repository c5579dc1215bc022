"""Draws a fixed, cheap frame whose time shows how fast the machine is at this moment.

It has 50 lit boxes, a quarter-size bloom and one final pass. It shares no code with the renderer, so that a change to
the renderer cannot change it.
"""

from itertools import pairwise, product
from time import perf_counter

import moderngl
import numpy as np
from pyglm import glm

BOX_VERTEX = """
uniform mat4 camera;
in vec3 corner, centre, reach;
out vec3 place;
void main() {
    place = centre + corner * reach;
    gl_Position = camera * vec4(place, 1.0);
}"""
BOX_FRAGMENT = """
uniform sampler2D picture;
in vec3 place;
out vec4 color;
void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    vec3 to_lamp = vec3(3.0, 9.0, 4.0) - place;
    float light = 60.0 * max(0.0, dot(normal, normalize(to_lamp))) / dot(to_lamp, to_lamp);
    color = vec4(light * texture(picture, 0.1 * place.xz).rgb + pow(0.5 * light, 16.0), 1.0);
}"""
COVER_VERTEX = """
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}"""
BLUR_FRAGMENT = """
uniform sampler2D picture;
in vec2 uv;
out vec4 color;
void main() {
    vec2 rising = 1.0 / vec2(textureSize(picture, 0)), falling = rising * vec2(1.0, -1.0);
    color = 0.25 * (texture(picture, uv + rising) + texture(picture, uv - rising)
                  + texture(picture, uv + falling) + texture(picture, uv - falling));
}"""
FINAL_FRAGMENT = """
uniform sampler2D picture, bloom;
in vec2 uv;
out vec4 color;
void main() {
    vec3 light = texture(picture, uv).rgb + 0.4 * texture(bloom, uv).rgb;
    float vignette = 1.0 - dot(uv - 0.5, uv - 0.5);
    color = vec4(vignette * sqrt(light / (1.0 + light)), 1.0);
}"""

TEXTURE_UNITS = {"picture": 14, "bloom": 15}
"""The renderer does not use these units, so its textures stay bound."""
CORNERS = np.array(list(product((-1, 1), repeat=3)), np.float32)
FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))
TRIANGLES = np.array(FACES, np.int32)[:, (0, 1, 2, 0, 2, 3)].ravel()
STACK = [(column, 0.6 * row, 0, 0.48, 0.28, 1.5) for row in range(16) for column in (-1, 0, 1)]
FLOOR, WALL = (0, -0.5, 0, 40, 0.1, 40), (0, 0, -20, 60, 40, 0.1)
BOXES = np.array([*STACK, FLOOR, WALL], np.float32)
"""Each row is a box's centre and half its size."""
VIEW = glm.lookAt((8, 8, 14), (0, 4, 0), (0, 1, 0))
FOV_RADIANS, NEAR, FAR = 0.8, 0.1, 100
NOISE_SIDE = 512
BLOOM_DIVISORS = (4, 8, 16, 32)


class ReferenceFrame:
    def __init__(self, gl: moderngl.Context, size: tuple[int, int]) -> None:
        self._gl = gl
        width, height = size
        boxes = self._program(BOX_VERTEX, BOX_FRAGMENT)
        boxes["camera"] = sum(glm.mat4(glm.perspective(FOV_RADIANS, width / height, NEAR, FAR) * VIEW).to_tuple(), ())
        content = [(gl.buffer(CORNERS), "3f", "corner"), (gl.buffer(BOXES), "3f 3f/i", "centre", "reach")]
        self._boxes = gl.vertex_array(boxes, content, gl.buffer(TRIANGLES))
        self._blur = gl.vertex_array(self._program(COVER_VERTEX, BLUR_FRAGMENT), [])
        self._final = gl.vertex_array(self._program(COVER_VERTEX, FINAL_FRAGMENT), [])
        self._noise = gl.texture((NOISE_SIDE, NOISE_SIDE), 4, np.random.default_rng(0).bytes(4 * NOISE_SIDE**2))
        self._scene = gl.framebuffer(gl.texture(size, 4, dtype="f2"), gl.depth_renderbuffer(size))
        sizes = [(max(1, width // divisor), max(1, height // divisor)) for divisor in BLOOM_DIVISORS]
        down = [gl.framebuffer(gl.texture(smaller, 4, dtype="f2")) for smaller in sizes]
        self._bloom = [*down, *reversed(down[:-1])]
        self._screen = gl.framebuffer(gl.renderbuffer(size), gl.depth_renderbuffer(size))

    def time(self) -> float:
        """Draws the frame off screen, and returns how many milliseconds that took."""
        began = perf_counter()
        self._scene.use()
        self._scene.clear()
        self._noise.use(TEXTURE_UNITS["picture"])
        self._gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        self._boxes.render(instances=len(BOXES))
        self._gl.enable_only(moderngl.NOTHING)
        for source, target in pairwise([self._scene, *self._bloom]):
            _cover(target, self._blur, picture=source)
        _cover(self._screen, self._final, picture=self._scene, bloom=self._bloom[-1])
        self._gl.finish()
        return (perf_counter() - began) * 1000

    def _program(self, vertex: str, fragment: str) -> moderngl.Program:
        version = 330 if self._gl.version_code >= 330 else 140
        program = self._gl.program(f"#version {version}{vertex}", f"#version {version}{fragment}")
        for name in TEXTURE_UNITS.keys() & set(program):
            program[name] = TEXTURE_UNITS[name]
        return program


def _cover(target: moderngl.Framebuffer, triangle: moderngl.VertexArray, **sources: moderngl.Framebuffer) -> None:
    for name, source in sources.items():
        (texture,) = source.color_attachments
        assert isinstance(texture, moderngl.Texture)
        texture.use(TEXTURE_UNITS[name])
    target.use()
    triangle.render(vertices=3)
