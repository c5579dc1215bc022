"""Post-processing: bloom, colour grading, tone mapping, vignette, dither and edge smoothing."""

from itertools import pairwise

import moderngl
from pyglm import glm

from cabinet.gfx.lighting import Grade
from cabinet.render.display import Display
from cabinet.render.programs import ProgramCache
from cabinet.render.targets import RenderTargets

WIDER_BLUR_SHARE = 0.62
FINEST_GLOW_LINES = 300
"""Larger blurs are only used for downsampling, so that glows are as wide on a 4K screen as on a small one."""


def post_process(
    programs: ProgramCache,
    targets: RenderTargets,
    grade: Grade,
    display: Display,
    screen: moderngl.Framebuffer,
    *,
    smooth_edges: bool,
) -> None:
    glow = _bloom(programs, targets)
    layout, graded = display.layout, targets.graded
    shake = glm.vec4(display.turn * glm.vec4(-grade.shake[0] / layout.width, grade.shake[1] / layout.height, 0, 0))
    programs.gl.enable_only(moderngl.NOTHING)
    programs.draw_fullscreen(
        graded.framebuffer if graded else screen,
        "post/grade.frag",
        {"picture": targets.picture, "glow": glow},
        exposure=grade.exposure,
        bloom=grade.bloom,
        vignette=(*grade.vignette_color, grade.vignette),
        shake=(shake.x, shake.y),
        size=targets.size,
    )
    if graded and smooth_edges:
        programs.draw_fullscreen(screen, "post/smooth_edges.frag", {"picture": graded.texture}, texel=graded.texel)
    elif graded:
        programs.draw_fullscreen(screen, "post/fold.frag", {"picture": graded.texture}, share=1.0)


def _bloom(programs: ProgramCache, targets: RenderTargets) -> moderngl.Texture:
    """Downsamples the bright areas through a chain of blurs, then blends each blur into the next larger one."""
    first = targets.blurs[0]
    programs.gl.enable_only(moderngl.NOTHING)
    programs.draw_fullscreen(first.framebuffer, "post/glow.frag", {"picture": targets.picture}, texel=first.texel)
    for larger, smaller in pairwise(targets.blurs):
        programs.draw_fullscreen(
            smaller.framebuffer, "post/blur.frag", {"picture": larger.texture}, texel=larger.texel, share=1
        )
    programs.gl.enable_only(moderngl.BLEND)
    widening = [blur for blur in targets.blurs if min(blur.texture.size) <= FINEST_GLOW_LINES]
    for smaller, larger in pairwise(reversed(widening)):
        # The last pass costs the most and its input is already smooth, so it skips the blur.
        shader = "post/fold.frag" if larger is first else "post/blur.frag"
        picture = {"picture": smaller.texture}
        programs.draw_fullscreen(larger.framebuffer, shader, picture, texel=smaller.texel, share=WIDER_BLUR_SHARE)
    return widening[0].texture
