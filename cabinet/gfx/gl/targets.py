"""The framebuffers that a frame passes through. All games share them."""

import moderngl

from cabinet.gfx.quality import Quality

SMALLEST_BLUR_LINES = 10
HIGH_RANGE = "f2"


class Targets:
    def __init__(self, gl: moderngl.Context, pixels: tuple[int, int], quality: Quality) -> None:
        self._gl = gl
        scale = min(1.0, quality.most_scene_lines / min(pixels))
        self.size = size = round(pixels[0] * scale), round(pixels[1] * scale)
        samples = min(quality.multisamples, gl.max_samples)

        self.picture = self._color(size, smooth=scale < 1)
        """The scene in linear light, ready for grading."""
        self.scene = gl.framebuffer(self.picture, gl.depth_renderbuffer(size))
        self.baked = self.multisampled = None
        if samples:
            color = gl.renderbuffer(size, 4, samples, dtype=HIGH_RANGE)
            self.multisampled = gl.framebuffer(color, gl.depth_renderbuffer(size, samples))
        else:
            self.baked = gl.framebuffer(self._color(size, smooth=False), gl.depth_renderbuffer(size))

        self.blurs: list[Target] = []
        shrink = quality.bloom_shrink
        while not self.blurs or min(size) // shrink >= SMALLEST_BLUR_LINES:
            self.blurs.append(Target(gl, self._color((max(1, size[0] // shrink), max(1, size[1] // shrink)))))
            shrink *= 2
        self.graded = Target(gl, self._color(size, dtype="f1")) if quality.smooth_edges else None
        self.set_shadow = self._shadow_map(quality.shadow_pixels * 2 if self.baked else quality.shadow_pixels)
        self.moving_shadow = self._shadow_map(quality.shadow_pixels)

    def _color(self, size: tuple[int, int], *, smooth: bool = True, dtype: str = HIGH_RANGE) -> moderngl.Texture:
        texture = self._gl.texture(size, 4, dtype=dtype)
        texture.repeat_x = texture.repeat_y = False
        if not smooth:
            texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture

    def _shadow_map(self, pixels: int) -> "Target":
        depth = self._gl.depth_texture((pixels, pixels))
        depth.repeat_x = depth.repeat_y = False
        depth.filter = moderngl.LINEAR, moderngl.LINEAR
        return Target(self._gl, depth)


class Target:
    """A texture and the framebuffer that draws into it."""

    def __init__(self, gl: moderngl.Context, texture: moderngl.Texture) -> None:
        self.texture = texture
        self.framebuffer = gl.framebuffer(depth_attachment=texture) if texture.depth else gl.framebuffer(texture)
