"""Draws a `Scene`: shadows, the baked or live set, the moving things, then the grade."""

from collections.abc import Iterable, Iterator, Sequence
from weakref import WeakSet

import moderngl
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.display import Display
from cabinet.gfx.gl.bakes import JITTERS, Bake, Bakes
from cabinet.gfx.gl.post import develop
from cabinet.gfx.gl.programs import Programs
from cabinet.gfx.gl.props import SHADOW_UNIT, Props
from cabinet.gfx.gl.stage import Stage
from cabinet.gfx.gl.targets import Target, Targets
from cabinet.gfx.quality import Quality
from cabinet.gfx.scene import Blend, Draw, Prop, Scene, Set
from cabinet.gfx.space import place

OUT_OF_SIGHT = place(scale=0)


class Renderer:
    def __init__(self, gl: moderngl.Context, display: Display, quality: Quality) -> None:
        # Whatever is replaced is freed at the start of the next frame, on this thread.
        gl.gc_mode = "context_gc"
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        gl.depth_func = "<="
        self.gl = gl
        self.programs = Programs(gl)
        self.tally = self.programs.tally
        self._props = Props(self.programs)
        self._stage = Stage(gl)
        self._warm: WeakSet[Prop] = WeakSet()
        self._in_the_wings: WeakSet[Prop] = WeakSet()
        self._quality_is_new = False
        self.display, self.quality = display, quality
        self._allocate()

    def configure(self, display: Display, quality: Quality) -> None:
        if (display, quality) == (self.display, self.quality):
            return
        if quality != self.quality:
            self._warm.clear()
            self._quality_is_new = True
        self.display, self.quality = display, quality
        # The old ones go first, so that there is never a need of room for both.
        del self._targets, self._bakes
        self.gl.gc()
        self._allocate()

    def prepare(self, scene: Scene, props: Iterable[Prop] = ()) -> Iterator[float]:
        """Compile, upload and bake, a small step at a time, so that no frame of the play has to."""
        yield from self.warm(scene, props)
        yield from self.bake(scene)

    def warm(self, scene: Scene, props: Iterable[Prop]) -> Iterator[float]:
        """Each step gives the share that is done, as those of `bake` do."""
        self._in_the_wings = WeakSet(props)
        draws = [draw for still in scene.sets for draw in still.draws] + list(scene.moving)
        wanted = dict.fromkeys((*(draw.prop for draw in draws), *self._in_the_wings))
        for done, prop in enumerate(wanted, 1):
            if prop not in self._warm:
                self._warm_up(prop, scene)
                self.gl.finish()
                yield done / len(wanted)

    def bake(self, scene: Scene) -> Iterator[float]:
        for done, still in enumerate(scene.sets):
            while not self._targets.multisampled and not (bake := self._bakes.of(still, scene.camera)).done:
                self._add_sample(still, bake)
                self.gl.finish()
                yield (done + bake.samples / len(JITTERS)) / len(scene.sets)

    def draw(self, scene: Scene, screen: moderngl.Framebuffer, seconds: float, *, settle: bool = False) -> None:
        """A set that was not prepared is baked over the next frames, unless told to `settle` at once."""
        self.gl.gc()
        if self._quality_is_new:
            for _ in self.prepare(scene, list(self._in_the_wings)):
                pass
        self._quality_is_new = False
        self.tally.draw_calls = 0
        targets = self._targets
        if targets.multisampled:
            self._paint_set(scene.set, scene.camera, (0, 0))
        else:
            self._restore_set(scene, settle)

        self._stage.set(scene.camera, self.display.turn, scene.lighting, seconds)
        self._cast_shadows(scene.moving, targets.moving_shadow)
        self._paint(scene.moving, targets.moving_shadow)
        if targets.multisampled:
            self.gl.copy_framebuffer(targets.scene, targets.multisampled)
        develop(self.programs, targets, scene.grade, self.display, screen, smooth_edges=self.quality.smooth_edges)

    def _allocate(self) -> None:
        self._targets = Targets(self.gl, self.display.pixels, self.quality)
        self._bakes = Bakes(self._targets)
        self._canvas = self._targets.multisampled or self._targets.scene
        self._defines = (f"SHADOW_TAPS {self.quality.shadow_taps}",)
        self._shadowed: Set | None = None

    def _warm_up(self, prop: Prop, scene: Scene) -> None:
        """A driver may put off making machine code until a program is drawn with, in the state that it is drawn in."""
        unseen = [prop.at(OUT_OF_SIGHT)]
        self._stage.set(scene.camera, self.display.turn, scene.lighting, 0)
        self._cast_shadows(unseen, self._targets.moving_shadow)
        self._paint(unseen, self._targets.moving_shadow)
        self._warm.add(prop)

    def _restore_set(self, scene: Scene, settle: bool) -> None:
        """One sample a frame, for the set in view first and then for the spare ones."""
        shown = self._bakes.of(scene.set, scene.camera)
        while settle and not shown.done:
            self._add_sample(scene.set, shown)
        for still in scene.sets:
            if not (bake := self._bakes.of(still, scene.camera)).done:
                self._add_sample(still, bake)
                break
        self.gl.copy_framebuffer(self._canvas, shown.framebuffer)

    def _add_sample(self, still: Set, bake: Bake) -> None:
        self._paint_set(still, bake.camera, JITTERS[bake.samples])
        bake.samples += 1
        self.tally.sets_drawn += 1
        if bake.samples == 1:
            self.gl.copy_framebuffer(bake.framebuffer, self._canvas)
        else:
            self.gl.enable_only(moderngl.BLEND)
            share = 1 / bake.samples
            self.programs.cover(bake.framebuffer, "post/fold.frag", {"picture": self._targets.picture}, share=share)

    def _paint_set(self, still: Set, camera: Camera, jitter: tuple[float, float]) -> None:
        canvas = self._canvas
        nudge = glm.translate(glm.vec3(2 * jitter[0] / canvas.width, 2 * jitter[1] / canvas.height, 0))
        self._stage.set(camera, glm.mat4(nudge * self.display.turn), still.lighting, 0)
        if still is not self._shadowed:
            self._cast_shadows(still.draws, self._targets.set_shadow)
            self._shadowed = still
        canvas.use()
        canvas.clear(*still.lighting.haze.color)
        self._paint(still.draws, self._targets.set_shadow)

    def _cast_shadows(self, draws: Sequence[Draw], shadow: Target) -> None:
        shadow.framebuffer.use()
        shadow.framebuffer.clear()
        materials = ((draw, draw.prop.material) for draw in draws)
        self._props.cast_shadows(draw for draw, each in materials if each.casts_shadow and each.blend is Blend.OPAQUE)

    def _paint(self, draws: Sequence[Draw], shadow: Target) -> None:
        self._canvas.use()
        shadow.texture.use(SHADOW_UNIT)
        self._props.paint(draws, self._defines)
