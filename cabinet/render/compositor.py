"""Puts a whole frame, scene and HUD, on the screen or into a picture."""

from collections.abc import Iterable, Iterator

import moderngl
import pygame

from cabinet.gfx.scene import Prop, Scene
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.hud import HudRenderer
from cabinet.render.quality import Quality
from cabinet.render.renderer import Renderer


class Compositor:
    def __init__(self, gl: moderngl.Context, display: Display, quality: Quality) -> None:
        self._gl = gl
        self.renderer = Renderer(gl, display, quality)
        self._hud = HudRenderer(self.renderer.programs)

    def prepare(self, scene: Scene, props: Iterable[Prop], for_play: bool) -> Iterator[float]:
        """The slow work that a scene needs, with the share done after each small step. The rest can wait for its
        frames, unless it is `for_play`."""
        stages = [self.renderer.warm(scene, props)]
        if for_play:
            stages += self.renderer.bake(scene), self._hud.preload(self.renderer.display)
        for done, stage in enumerate(stages):
            yield from ((done + share) / len(stages) for share in stage)

    def show(self, frame: Frame) -> None:
        self._gl.screen.viewport = (0, 0, *self.renderer.display.pixels)
        self._draw(frame, self._gl.screen, settle=False)

    def picture(self, frame: Frame) -> pygame.Surface:
        """The frame as it looks once its bake is done, at the display's size whatever the window's is."""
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
