"""Draws a `Scene`: shadows, the baked or live set, the moving things, then the grade."""

from collections.abc import Sequence

import moderngl
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.display import Display
from cabinet.gfx.gl.post import develop
from cabinet.gfx.gl.programs import Programs
from cabinet.gfx.gl.props import SHADOW_UNIT, Props
from cabinet.gfx.gl.stage import Stage
from cabinet.gfx.gl.targets import Target, Targets
from cabinet.gfx.quality import Quality
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.space import place

# In pixels. No two share a row or a column, so that near-level and near-upright edges get every step.
BAKE_JITTERS = [
    (x / 8, y / 8) for x, y in ((0, 0), (3, 1), (-3, -1), (-1, 3), (1, -3), (2, 4), (-4, 2), (-2, -4), (4, -2))
]
OUT_OF_SIGHT = place(scale=0)


class Renderer:
    def __init__(self, gl: moderngl.Context, display: Display, quality: Quality) -> None:
        # Whatever is replaced is freed at the start of the next frame, on this thread.
        gl.gc_mode = "context_gc"
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        gl.depth_func = "<="
        self.gl = gl
        self.programs = Programs(gl)
        self._props = Props(self.programs)
        self._stage = Stage(gl)
        self._allocate(display, quality)

    def configure(self, display: Display, quality: Quality) -> None:
        if (display, quality) != (self.display, self.quality):
            self._allocate(display, quality)

    def draw(self, scene: Scene, screen: moderngl.Framebuffer, seconds: float, *, settle: bool = False) -> None:
        """A bake is spread over several frames, so that it never stalls one, unless told to `settle` at once."""
        self.gl.gc()
        self.programs.draw_calls = 0
        targets = self._targets
        canvas = targets.multisampled or targets.scene
        self._lay_set(scene.set, scene.camera, canvas, settle)

        self._stage.set(scene.camera, self.display.turn, scene.lighting, seconds)
        self._cast_shadows(scene.moving, targets.moving_shadow)
        self._paint(scene.moving, canvas, targets.moving_shadow)
        if targets.multisampled:
            self.gl.copy_framebuffer(targets.scene, targets.multisampled)
        develop(self.programs, targets, scene.grade, self.display, screen)

    def warm_up(self, prop: Prop) -> None:
        """Upload a prop and compile its shaders now, so that its first appearance does not stall a play."""
        targets, unseen = self._targets, [prop.at(OUT_OF_SIGHT)]
        self._cast_shadows(unseen, targets.moving_shadow)
        self._paint(unseen, targets.multisampled or targets.scene, targets.moving_shadow)

    def _allocate(self, display: Display, quality: Quality) -> None:
        self.display, self.quality = display, quality
        self._targets = Targets(self.gl, display.pixels, quality)
        self._set: Set | None = None
        self._camera: Camera | None = None
        self._samples_baked = 0

    def _lay_set(self, still: Set, camera: Camera, canvas: moderngl.Framebuffer, settle: bool) -> None:
        changed = still is not self._set or camera is not self._camera
        if still is not self._set:
            self._stage.set(camera, self.display.turn, still.lighting, 0)
            self._cast_shadows(still.draws, self._targets.set_shadow)
        if changed:
            self._set, self._camera, self._samples_baked = still, camera, 0

        baked = self._targets.baked
        # A shot that is on the move would waste its bake.
        if baked is None or (changed and not settle):
            self._paint_set(still, camera, canvas, (0, 0))
            return
        for jitter in BAKE_JITTERS[self._samples_baked :][: None if settle else 1]:
            self._paint_set(still, camera, canvas, jitter)
            self._add_sample(baked)
        self.gl.copy_framebuffer(canvas, baked)

    def _add_sample(self, baked: moderngl.Framebuffer) -> None:
        """Keep a running mean of the colour. The depth is that of the first sample, which has no jitter."""
        self._samples_baked += 1
        if self._samples_baked == 1:
            self.gl.copy_framebuffer(baked, self._targets.scene)
        else:
            self.gl.enable_only(moderngl.BLEND)
            share = 1 / self._samples_baked
            self.programs.cover(baked, "post/fold.frag", {"picture": self._targets.picture}, share=share)

    def _paint_set(self, still: Set, camera: Camera, canvas: moderngl.Framebuffer, jitter: tuple[float, float]) -> None:
        nudge = glm.translate(glm.vec3(2 * jitter[0] / canvas.width, 2 * jitter[1] / canvas.height, 0))
        self._stage.set(camera, glm.mat4(nudge * self.display.turn), still.lighting, 0)
        canvas.use()
        canvas.clear(*still.lighting.haze.color)
        self._paint(still.draws, canvas, self._targets.set_shadow)

    def _cast_shadows(self, draws: Sequence[Draw], shadow: Target) -> None:
        shadow.framebuffer.use()
        shadow.framebuffer.clear()
        self._props.cast_shadows(draws)

    def _paint(self, draws: Sequence[Draw], canvas: moderngl.Framebuffer, shadow: Target) -> None:
        canvas.use()
        shadow.texture.use(SHADOW_UNIT)
        self._props.paint(draws, (f"SHADOW_TAPS {self.quality.shadow_taps}",))
