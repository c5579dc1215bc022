"""Draws a whole frame, scene and HUD, to the screen or to an image."""

from collections.abc import Iterable, Iterator

import moderngl
import pygame

from cabinet.gfx.scene import Prop, Scene
from cabinet.render.dirty_tiles import DirtyTiles, Redraw
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.hud import HudRenderer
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

    def draw(self, frame: Frame, screen: moderngl.Framebuffer, *, settle: bool = False) -> None:
        """Software GL redraws only the tiles that changed since the last frame, so `screen` needs a depth buffer.

        With `settle`, the bake is finished first, and the whole frame is drawn.
        """
        renderer, display, scene = self.renderer, self.renderer.display, frame.scene
        if settle or not (scene and renderer.programs.in_software):
            self._tiles = None
        elif self._tiles is None or self._tiles.post is not renderer.post:
            self._tiles = DirtyTiles(self._gl, renderer.post, display)
        if scene is None:
            screen.clear()
            self._hud.draw(self._hud.paint(frame.layers, display).batches, display, screen)
            return

        renderer.draw(scene, frame.seconds, settle=settle)
        batches, soft_lights = self._hud.paint(frame.layers, display)
        renderer.post.bloom(scene.grade)
        self._hud.add_lights(soft_lights, display, renderer.post.glow.framebuffer)
        batches, areas = self._tiles.find(scene, batches, screen) if self._tiles else Redraw(batches)
        renderer.post.finish(scene.grade, screen, areas)
        self._hud.draw(batches, display, screen, masked=areas is not None)
        if self._tiles:
            self._tiles.stamp(screen)

    def picture(self, frame: Frame) -> pygame.Surface:
        """Returns the frame with its bake finished, at the display's size rather than the window's."""
        pixels = self.renderer.display.pixels
        target = self._gl.framebuffer(self._gl.renderbuffer(pixels))
        self.draw(frame, target, settle=True)
        return pygame.image.frombytes(target.read(), pixels, "RGB", flipped=True)
