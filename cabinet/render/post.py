"""Post-processing: bloom, colour grading, tone mapping, vignette, dither and edge smoothing."""

from itertools import pairwise

import moderngl
from pyglm import glm

from cabinet.gfx.color import scaled
from cabinet.gfx.lighting import Grade
from cabinet.gfx.space import Floats
from cabinet.render.display import Display
from cabinet.render.passes import Passes
from cabinet.render.quality import Quality
from cabinet.render.targets import RenderTargets

WIDER_BLUR_SHARE = 0.62
FINEST_GLOW_LINES = 300
"""Larger blurs are only used for downsampling, so that glows are as wide on a 4K screen as on a small one."""


class PostProcessor:
    def __init__(self, passes: Passes, targets: RenderTargets, display: Display, quality: Quality) -> None:
        self.square = quality.bloom_shrink / targets.size[0], quality.bloom_shrink / targets.size[1]
        """Each texel of the preview stands for a square of whole pixels. This is its size as a share of the screen."""
        self._gl, self._passes = passes.gl, passes
        self._targets, self._display = targets, display
        self._last_pass = "post/smooth_edges.frag" if quality.smooth_edges else "post/fold.frag"
        self._widening = [blur for blur in targets.blurs if min(blur.texture.size) <= FINEST_GLOW_LINES]
        self.glow = self._widening[0]
        """Grading adds this to the picture."""

    def bloom(self, grade: Grade) -> None:
        """Downsamples the bright areas through a chain of blurs, then blends each blur into the next larger one."""
        draw, gain = self._passes.draw, scaled(grade.exposure, grade.bloom)
        picture, small, blurs = self._targets.picture, self._targets.small, self._targets.blurs
        self._gl.enable_only(moderngl.NOTHING)
        # With a linear filter, four reads cover sixteen pixels. Grading reads the picture faster without one.
        picture.filter = moderngl.LINEAR, moderngl.LINEAR
        draw(small.framebuffer, "post/shrink.frag", {"picture": picture}, square=self.square)
        picture.filter = moderngl.NEAREST, moderngl.NEAREST
        draw(blurs[0].framebuffer, "post/glow.frag", {"picture": small.texture}, gain=gain)
        for larger, smaller in pairwise(blurs):
            draw(smaller.framebuffer, "post/blur.frag", {"picture": larger.texture}, texel=larger.texel, share=1)
        self._gl.enable_only(moderngl.BLEND)
        for smaller, larger in pairwise(reversed(self._widening)):
            # The last pass costs the most and its input is already smooth, so it skips the blur.
            shader = "post/fold.frag" if larger is blurs[0] else "post/blur.frag"
            draw(larger.framebuffer, shader, {"picture": smaller.texture}, texel=smaller.texel, share=WIDER_BLUR_SHARE)

    def preview(self, grade: Grade, target: moderngl.Framebuffer) -> bytes:
        """Grades a small copy of the picture into the target's corner, and returns the whole target as RGBA."""
        self._gl.enable_only(moderngl.NOTHING)
        small = self._targets.small.texture
        target.viewport = 0, 0, small.width, small.height
        self._grade(grade, small, target, None)
        return target.read((0, 0, target.width, target.height), components=4)

    def finish(self, grade: Grade, screen: moderngl.Framebuffer, areas: Floats | None = None) -> None:
        """With `areas`, only those are drawn, and they are marked in the screen's depth buffer."""
        if areas is not None:
            _clear_depth(screen)
        self._gl.enable_only(moderngl.NOTHING if areas is None else moderngl.DEPTH_TEST)
        graded = self._targets.graded
        self._grade(grade, self._targets.picture, graded.framebuffer if graded else screen, areas)
        if graded:
            picture = {"picture": graded.texture}
            self._passes.draw(screen, self._last_pass, picture, areas, texel=graded.texel, share=1.0)

    def _grade(
        self, grade: Grade, picture: moderngl.Texture, target: moderngl.Framebuffer, areas: Floats | None
    ) -> None:
        layout, (across, down) = self._display.layout, grade.shake
        shake = glm.vec4(self._display.turn * glm.vec4(-across / layout.width, down / layout.height, 0, 0))
        self._passes.draw(
            target,
            "post/grade.frag",
            {"picture": picture, "glow": self.glow.texture},
            areas,
            exposure=grade.exposure,
            vignette=(*grade.vignette_color, grade.vignette),
            shake=(shake.x, shake.y),
            size=picture.size,
        )


def _clear_depth(target: moderngl.Framebuffer) -> None:
    target.color_mask = False, False, False, False
    target.clear()
    target.color_mask = True, True, True, True
