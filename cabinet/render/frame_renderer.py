"""Draws a whole frame, scene and HUD, to the screen or to an image."""

from collections.abc import Iterable, Iterator, Sequence

import moderngl
import pygame

from cabinet.gfx.scene import Prop, Scene
from cabinet.render.dirty_tiles import DirtyTiles
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.hud import HudRenderer
from cabinet.render.quad_renderer import Batch
from cabinet.render.quality import Quality
from cabinet.render.renderer import Renderer


class FrameRenderer:
    def __init__(self, gl: moderngl.Context, display: Display, quality: Quality) -> None:
        self._gl = gl
        self.renderer = Renderer(gl, display, quality)
        self._hud = HudRenderer(self.renderer.programs)
        self._tiles: DirtyTiles | None = None

    def prepare(self, scene: Scene, props: Iterable[Prop], for_play: bool) -> Iterator[float]:
        """Does a scene's slow setup in small steps, and yields the fraction done after each.

        Baking and HUD uploads are done in advance only `for_play`. Otherwise they happen over the first frames.
        """
        stages = [self.renderer.warm(scene, props)]
        if for_play:
            stages += self.renderer.bake(scene), self._hud.preload(self.renderer.display, self.renderer.post.glow)
        for done, stage in enumerate(stages):
            yield from ((done + share) / len(stages) for share in stage)

    def show(self, frame: Frame) -> None:
        self._gl.screen.viewport = (0, 0, *self.renderer.display.pixels)
        self.draw(frame, self._gl.screen)

    def draw(self, frame: Frame, screen: moderngl.Framebuffer) -> None:
        """Software GL redraws only the tiles that changed since the last frame, so `screen` needs a depth buffer."""
        renderer = self.renderer
        if not (renderer.programs.in_software and frame.scene):
            self._draw(frame, screen, settle=False)
            return
        if self._tiles is None or self._tiles.post is not renderer.post:
            self._tiles = DirtyTiles(self._gl, renderer.post, renderer.display)
        batches = self._draw_scene(frame, frame.scene, settle=False)
        batches, areas = self._tiles.find(frame.scene, batches, screen)
        renderer.post.finish(frame.scene.grade, screen, areas)
        self._hud.draw(batches, renderer.display, screen, masked=areas is not None)
        self._tiles.stamp(screen)

    def picture(self, frame: Frame) -> pygame.Surface:
        """Returns the frame with its bake finished, at the display's size rather than the window's."""
        pixels = self.renderer.display.pixels
        target = self._gl.framebuffer(self._gl.renderbuffer(pixels))
        self._draw(frame, target, settle=True)
        return pygame.image.frombytes(target.read(), pixels, "RGB", flipped=True)

    def _draw(self, frame: Frame, target: moderngl.Framebuffer, settle: bool) -> None:
        self._tiles = None
        if frame.scene:
            batches = self._draw_scene(frame, frame.scene, settle)
            self.renderer.post.finish(frame.scene.grade, target)
        else:
            batches = self._hud.paint(frame.layers, self.renderer.display).batches
            target.clear()
        self._hud.draw(batches, self.renderer.display, target)

    def _draw_scene(self, frame: Frame, scene: Scene, settle: bool) -> Sequence[Batch]:
        """Does all that comes before grading, and returns the HUD that goes on top."""
        renderer = self.renderer
        renderer.draw(scene, frame.seconds, settle=settle)
        batches, soft_lights = self._hud.paint(frame.layers, renderer.display)
        renderer.post.bloom(scene.grade)
        self._hud.add_lights(soft_lights, renderer.display, renderer.post.glow.framebuffer)
        return batches
