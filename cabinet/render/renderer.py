"""Draws a `Scene`: shadows, the baked or live set, and the moving objects."""

from collections.abc import Iterable, Iterator, Sequence
from weakref import WeakSet

import moderngl
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.scene import Blend, Draw, Prop, Scene, Set
from cabinet.gfx.space import place
from cabinet.render import sdl
from cabinet.render.baker import Baker, run_all, views_of
from cabinet.render.bakes import JITTERS, Bake, BakeCache, textures_of
from cabinet.render.display import Display
from cabinet.render.passes import Passes
from cabinet.render.post import PostProcessor
from cabinet.render.programs import ProgramCache
from cabinet.render.props import PropRenderer
from cabinet.render.quality import Quality
from cabinet.render.targets import RenderTargets, color_of
from cabinet.render.uniforms import SceneUniforms

ZERO_SCALE = place(scale=0)


class Renderer:
    def __init__(self, gl: moderngl.Context, display: Display, quality: Quality) -> None:
        # Unused GL objects are then freed by `gl.gc()` at the start of each frame, on this thread.
        gl.gc_mode = "context_gc"
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        gl.depth_func = "<="
        self.gl = gl
        self.programs = ProgramCache(gl)
        self.stats = self.programs.stats
        self._moving, self._static = PropRenderer(self.programs), PropRenderer(self.programs)
        self._uniforms = SceneUniforms(gl)
        self._passes = Passes(self.programs)
        self._preloaded_props: WeakSet[Prop] = WeakSet()
        """The current world may draw these later."""
        self._quality_is_new = False
        self.display, self.quality = display, quality
        self._allocate()

    def configure(self, display: Display, quality: Quality) -> None:
        """After a change of quality, the next frame first prepares its scene again."""
        if (display, quality) != (self.display, self.quality):
            self._quality_is_new |= quality != self.quality
            self.display, self.quality = display, quality
            # The old targets are freed first, so that both sets never need memory at once.
            del self._targets, self._bakes, self._baker, self._canvas, self.post
            self.gl.gc()
            self._allocate()

    def prepare(self, scene: Scene, props: Iterable[Prop] = ()) -> Iterator[float]:
        """Compiles, uploads and bakes in small steps, so that no frame of play has to."""
        yield from self.warm(scene, props)
        yield from self.bake(scene)

    def warm(self, scene: Scene, props: Iterable[Prop]) -> Iterator[float]:
        """Draws each prop once, invisibly, and yields the fraction done after each."""
        self._baker.forget_picture()
        if not all(self._static.has_drawn(draw.prop) for draw in scene.set.draws):
            self._release_set()
        self._preloaded_props = WeakSet(props)
        moving = [*(draw.prop for draw in (*scene.resting, *scene.moving)), *self._preloaded_props]
        if self.programs.in_software:  # Its memory is the program's own.
            if sdl.has_shader_cache():  # Without one, a return would take seconds.
                self._moving.release_all_but(moving)
            yield from (0.0 for _ in self._bakes.store_all_but(views_of(scene)))
            self.gl.gc()
        wanted = [(self._moving, prop) for prop in moving]
        if self._targets.multisampled or not self._bakes.of(scene.set, scene.camera).done:
            wanted += [(self._static, draw.prop) for draw in scene.set.draws]
        for done, (renderer, prop) in enumerate(wanted, 1):
            if not renderer.has_drawn(prop):
                # A driver may delay compiling a program until it is first drawn with.
                self._uniforms.set(scene.camera, self.display.turn, scene.lighting, 0)
                renderer.cast_shadows([prop.at(ZERO_SCALE)])
                renderer.paint([prop.at(ZERO_SCALE)], self._canvas)
                self.gl.finish()
                yield done / len(wanted)
        if self.programs.in_software:
            sdl.release_shader_compiler()

    def bake(self, scene: Scene) -> Iterator[float]:
        views = views_of(scene)
        for done, view in enumerate(views.items()):
            yield from ((done + share) / len(views) for share in self._bake_view(*view))
            yield (done + 1) / len(views)  # Reading a stored bake is a step too.

    def _bake_view(self, static_set: Set, camera: Camera) -> Iterator[float]:
        while not self._targets.multisampled and not (bake := self._bakes.of(static_set, camera)).done:
            for _ in self._sample_set(static_set, bake, self._canvas):
                self.gl.finish()
                yield bake.samples / len(JITTERS)
            if bake.done:
                self._enlarge(bake, camera)  # This compiles the shader, so that the first zoom does not stall.

    def draw(self, scene: Scene, seconds: float, *, settle: bool = False) -> None:
        """Leaves the picture for `post` to finish. A new set is baked over several frames, or at once with `settle`."""
        self.gl.gc()
        if self._quality_is_new:
            self._quality_is_new = False
            run_all(self.prepare(scene, list(self._preloaded_props)))
        if settle:
            self._settle(scene)
        self.stats.draw_calls = 0
        targets = self._targets
        if targets.multisampled:
            run_all(self._paint_set(scene.set, scene.set.camera or scene.camera, (0, 0), self._canvas))
        elif not self._baker.advance(scene, self._sample_set):
            return
        rest_is_baked = not targets.multisampled and self._restore(scene)
        moving = scene.moving if rest_is_baked else [*scene.resting, *scene.moving]

        self._uniforms.set(scene.camera, self.display.turn, scene.lighting, seconds)
        self._moving.cast_shadows(moving)
        self._moving.paint(moving, self._canvas)
        if targets.multisampled:
            self.gl.copy_framebuffer(targets.scene, targets.multisampled)

    def _settle(self, scene: Scene) -> None:
        self._baker.forget_picture()
        run_all(self._bake_view(scene.set, scene.camera))
        if scene.resting and not self._targets.multisampled:
            for _ in JITTERS:
                self._restore(scene)

    def _allocate(self) -> None:
        quality = self.quality
        self._targets = RenderTargets(self.gl, self.display.pixels, quality)
        self._bakes = BakeCache(self._targets)
        self._baker = Baker(self.programs, self._targets, self._bakes)
        self._canvas = self._targets.multisampled or self._targets.scene
        self.post = PostProcessor(self._passes, self._targets, self.display, quality)
        self._moving.use_shadows(quality.shadow_pixels, quality.shadow_taps)
        self._static.use_shadows(quality.shadow_pixels * (1 if quality.multisamples else 2), quality.shadow_taps)
        self._shadowed: Set | None = None

    def _release_set(self) -> None:
        """Frees the previous set's meshes, textures and programs, which are not needed once it is baked."""
        if not self._targets.multisampled:
            self._static.release_all()
            self._bakes.forget_resting()
            self._shadowed = None
            self.gl.gc()

    def _restore(self, scene: Scene) -> bool:
        """Copies the bake to the canvas, and returns true if it includes the resting objects."""
        bake = self._bakes.of(scene.set, scene.camera)
        resting = self._bakes.of_resting(scene) if bake.done else None
        if resting and not resting.done:
            self._copy(bake, scene.camera)
            self._uniforms.set(scene.camera, self._jittered(JITTERS[resting.samples]), scene.lighting, 0)
            self._moving.cast_shadows(())
            self._moving.paint(scene.resting, self._canvas)
            if resting.samples == 0:
                self.gl.copy_framebuffer(resting.framebuffer, self._canvas)
            self._accumulate(resting, self._canvas)
            if not scene.resting:  # An enlargement has no edges of its own to smooth.
                resting.samples = len(JITTERS)
        self._copy(resting or bake, scene.camera)
        return resting is not None

    def _copy(self, bake: Bake, camera: Camera) -> None:
        if camera.whole is bake.camera:
            self._enlarge(bake, camera)
        else:
            self.gl.copy_framebuffer(self._canvas, bake.framebuffer)

    def _enlarge(self, bake: Bake, camera: Camera) -> None:
        """Fills the canvas with the part of a bake that a zoomed camera sees."""
        turn, (color, depth) = self.display.turn, textures_of(bake.framebuffer)
        to_bake = glm.mat4(turn * bake.camera.projection * glm.inverse(glm.mat4(turn * camera.projection)))
        corner = glm.vec4(to_bake * glm.vec4(-1, -1, 0, 1))
        crop = ((1 + corner.x) / 2, (1 + corner.y) / 2, to_bake[0].x)
        self.gl.enable_only(moderngl.DEPTH_TEST)
        self.gl.depth_func = "1"  # moderngl's name for a test that always passes
        self._passes.draw(self._canvas, "post/zoom.frag", {"picture": color, "depth": depth}, crop=crop)
        self.gl.depth_func = "<="

    def _sample_set(self, static_set: Set, bake: Bake, spare: moderngl.Framebuffer) -> Iterator[None]:
        target = spare if bake.samples else bake.framebuffer
        for _ in self._paint_set(static_set, bake.camera, JITTERS[bake.samples], target):
            self.stats.sets_drawn += 1
            yield
        self._accumulate(bake, target)
        if bake.done:
            self._static.drop_shadows()
            self._shadowed = None

    def _accumulate(self, bake: Bake, sample: moderngl.Framebuffer) -> None:
        """The first sample must be in the bake already."""
        bake.samples += 1
        if bake.samples > 1:
            self.gl.enable_only(moderngl.BLEND)
            self._passes.draw(bake.framebuffer, "post/fold.frag", {"picture": color_of(sample)}, share=1 / bake.samples)

    def _jittered(self, jitter: tuple[float, float]) -> glm.mat4:
        width, height = self._targets.size
        return glm.mat4(glm.translate(glm.vec3(2 * jitter[0] / width, 2 * jitter[1] / height, 0)) * self.display.turn)

    def _paint_set(
        self, static_set: Set, camera: Camera, jitter: tuple[float, float], target: moderngl.Framebuffer
    ) -> Iterator[None]:
        """Other things may be drawn between its steps, so each step sets all that it needs."""
        target.clear(*static_set.lighting.haze.color)
        for draws in self._steps_of(static_set):
            self._uniforms.set(camera, self._jittered(jitter), static_set.lighting, 0)
            if static_set is not self._shadowed:
                self._static.cast_shadows(static_set.draws)
                self._shadowed = static_set
            self._static.paint(draws, target)
            yield

    def _steps_of(self, static_set: Set) -> list[Sequence[Draw]]:
        """A live set is one step. A bake's first step is empty, and leaves time to cast the shadows."""
        if self._targets.multisampled:
            return [static_set.draws]
        in_order = sorted(static_set.draws, key=lambda draw: draw.prop.material.blend is not Blend.OPAQUE)
        return [(), *([draw] for draw in in_order)]
