"""From linear light to the screen: bloom, grade, tone map, vignette, dither and edge smoothing."""

from itertools import pairwise

import moderngl
from pyglm import glm

from cabinet.gfx.display import Display
from cabinet.gfx.gl.programs import Programs
from cabinet.gfx.gl.targets import Targets
from cabinet.gfx.lighting import Grade

WIDER_BLUR_SHARE = 0.62


def develop(programs: Programs, targets: Targets, grade: Grade, display: Display, screen: moderngl.Framebuffer) -> None:
    _bloom(programs, targets)
    layout = display.layout
    shake = glm.vec4(display.turn * glm.vec4(-grade.shake[0] / layout.width, grade.shake[1] / layout.height, 0, 0))
    programs.gl.enable_only(moderngl.NOTHING)
    programs.cover(
        targets.graded.framebuffer if targets.graded else screen,
        "post/grade.frag",
        {"picture": targets.picture, "glow": targets.blurs[0].texture},
        exposure=grade.exposure,
        bloom=grade.bloom,
        vignette=(*grade.vignette_color, grade.vignette),
        shake=(shake.x, shake.y),
    )
    if targets.graded:
        programs.cover(screen, "post/smooth_edges.frag", {"picture": targets.graded.texture})


def _bloom(programs: Programs, targets: Targets) -> None:
    """Shrink what glows through the chain of blurs, then fold each blur back into the one above."""
    first = targets.blurs[0]
    reach = (0.25 / first.texture.width, 0.25 / first.texture.height)
    programs.gl.enable_only(moderngl.NOTHING)
    programs.cover(first.framebuffer, "post/glow.frag", {"picture": targets.picture}, reach=reach)
    for larger, smaller in pairwise(targets.blurs):
        programs.cover(smaller.framebuffer, "post/blur.frag", {"picture": larger.texture}, share=1.0)
    programs.gl.enable_only(moderngl.BLEND)
    for smaller, larger in pairwise(reversed(targets.blurs)):
        programs.cover(larger.framebuffer, "post/blur.frag", {"picture": smaller.texture}, share=WIDER_BLUR_SHARE)
