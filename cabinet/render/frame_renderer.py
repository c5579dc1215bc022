"""Draws a whole frame, scene and HUD, to the screen or to an image."""

from collections.abc import Iterable, Iterator

import moderngl
import pygame

from cabinet.gfx.scene import Prop, Scene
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

    def prepare(self, scene: Scene, props: Iterable[Prop], for_play: bool) -> Iterator[float]:
        """Does a scene's slow setup in small steps, and yields the fraction done after each.

        Baking and HUD uploads are done in advance only `for_play`. Otherwise they happen over the first frames.
        """
        stages = [self.renderer.warm(scene, props)]
        if for_play:
            stages += self.renderer.bake(scene), self._hud.preload(self.renderer.display)
        for done, stage in enumerate(stages):
            yield from ((done + share) / len(stages) for share in stage)

    def show(self, frame: Frame) -> None:
        self._gl.screen.viewport = (0, 0, *self.renderer.display.pixels)
        self._draw(frame, self._gl.screen, settle=False)

    def picture(self, frame: Frame) -> pygame.Surface:
        """Returns the frame with its bake finished, at the display's size rather than the window's."""
        pixels = self.renderer.display.pixels
        target = self._gl.framebuffer(self._gl.renderbuffer(pixels))
        self._draw(frame, target, settle=True)
        return pygame.image.frombytes(target.read(), pixels, "RGB", flipped=True)

    def _draw(self, frame: Frame, target: moderngl.Framebuffer, settle: bool) -> None:
        if frame.scene:
            self.renderer.draw(frame.scene, target, frame.seconds, settle=settle)
        else:
            target.clear()
        self._hud.draw(frame.layers, self.renderer.display, target)
