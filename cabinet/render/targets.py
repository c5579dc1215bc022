"""The framebuffers that a frame passes through. All games share them."""

import math
from contextlib import suppress

import moderngl

from cabinet.render.quality import Quality

SMALLEST_BLUR_LINES = 10
HALF_FLOAT = "f2"


class Target:
    def __init__(self, gl: moderngl.Context, texture: moderngl.Texture) -> None:
        self.texture = texture
        self.framebuffer = gl.framebuffer(depth_attachment=texture) if texture.depth else gl.framebuffer(texture)
        self.texel = 1 / texture.width, 1 / texture.height


class RenderTargets:
    def __init__(self, gl: moderngl.Context, pixels: tuple[int, int], quality: Quality) -> None:
        self._gl = gl
        self.size = size = quality.scene_size(pixels)
        self.scene = self.plain_scene()
        self.picture = color_of(self.scene)
        """This holds the scene in linear light, before grading."""
        self.multisampled: moderngl.Framebuffer | None = None
        if samples := min(quality.multisamples, gl.max_samples):
            with suppress(moderngl.Error):  # If the driver refuses, the set is baked instead.
                self.multisampled = self.copyable_scene(samples)

        self.blurs: list[Target] = []
        shrink = quality.bloom_shrink
        while not self.blurs or min(size) // shrink >= SMALLEST_BLUR_LINES:
            self.blurs.append(Target(gl, self._color((math.ceil(size[0] / shrink), math.ceil(size[1] / shrink)))))
            shrink *= 2
        self.small = Target(gl, self._color(self.blurs[0].texture.size))
        """This holds the picture's mean colours, at the size of the first blur."""
        self.small.texture.filter = moderngl.NEAREST, moderngl.NEAREST
        self.graded = Target(gl, self._color(size, "f1")) if quality.smooth_edges or size != pixels else None
        """This is None when grading can write straight to the screen."""

    def plain_scene(self) -> moderngl.Framebuffer:
        """Its colour is a texture that is read without filtering."""
        color = self._color(self.size)
        color.filter = moderngl.NEAREST, moderngl.NEAREST
        return self._gl.framebuffer(color, self._gl.depth_renderbuffer(self.size))

    def copyable_scene(self, samples: int = 0) -> moderngl.Framebuffer:
        color = self._gl.renderbuffer(self.size, 4, samples, dtype=HALF_FLOAT)
        return self._gl.framebuffer(color, self._gl.depth_renderbuffer(self.size, samples))

    def readable_scene(self) -> moderngl.Framebuffer:
        """Its colour and depth are textures, so that a shader can read them."""
        depth = self._gl.depth_texture(self.size)
        depth.compare_func, depth.filter = "", (moderngl.NEAREST, moderngl.NEAREST)
        depth.repeat_x = depth.repeat_y = False
        return self._gl.framebuffer(self._color(self.size), depth)

    def _color(self, size: tuple[int, int], dtype: str = HALF_FLOAT) -> moderngl.Texture:
        texture = self._gl.texture(size, 4, dtype=dtype)
        texture.repeat_x = texture.repeat_y = False
        return texture


def color_of(framebuffer: moderngl.Framebuffer) -> moderngl.Texture:
    (color,) = framebuffer.color_attachments
    assert isinstance(color, moderngl.Texture)
    return color


def shadow_map(gl: moderngl.Context, pixels: int) -> Target:
    depth = gl.depth_texture((pixels, pixels))
    depth.repeat_x = depth.repeat_y = False
    depth.filter = moderngl.LINEAR, moderngl.LINEAR
    return Target(gl, depth)
