"""Draws the HUD over the finished picture, at the screen's own resolution, in one call unless it holds a photo."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import moderngl
import pygame

from cabinet.render.display import Display
from cabinet.render.programs import ProgramCache
from cabinet.render.quad_renderer import Batch, QuadRenderer
from cabinet.render.targets import Target
from cabinet.ui.painter import Layer, Painter
from cabinet.ui.photo import Photo, Picture
from cabinet.ui.quads import RADIUS, SOFT_LIGHT, whole_texture


class Painted(NamedTuple):
    batches: Sequence[Batch]
    soft_lights: Batch
    """These cover so much of the screen that they are drawn small, into the scene's glow."""


class HudRenderer:
    def __init__(self, programs: ProgramCache) -> None:
        self._programs = programs
        self._gl = programs.gl
        self._sharp, self._soft = QuadRenderer(programs, "hud.frag"), QuadRenderer(programs, "soft_light.frag")
        self._painter = Painter(1.0)
        self._atlas: moderngl.Texture | None = None
        self._photo: tuple[tuple[Picture, tuple[int, int]], moderngl.Texture] | None = None

    def preload(self, display: Display, glow: Target) -> Iterator[float]:
        """Rasterises and uploads every glyph and icon in small steps, so that play never waits for one."""
        self._painter.scale_to(display.pixels_per_unit)
        yield from self._painter.preload()
        # A driver may delay compiling a program until it is first drawn with.
        invisible = Batch(whole_texture(0, 0, (1, 1), opacity=0), self._updated_atlas(), side=1)
        self.add_lights(invisible, display, glow.framebuffer)

    def paint(self, layers: Sequence[Layer], display: Display) -> Painted:
        self._painter.scale_to(display.pixels_per_unit)
        quads = self._painter.paint(layers)
        atlas, is_soft = self._updated_atlas(), quads[:, RADIUS] == SOFT_LIGHT

        def sharp(part: slice) -> Batch:
            return Batch(quads[part][~is_soft[part]], atlas, atlas.width)

        batches: list[Batch] = []
        start = 0
        for layer, end in zip(layers, self._painter.layer_ends, strict=True):
            for photo in (widget for widget in layer.widgets if isinstance(widget, Photo)):
                batches += sharp(slice(start, end)), self._photo_batch(photo, display.pixels_per_unit, layer.opacity)
                start = end
        return Painted([*batches, sharp(slice(start, None))], Batch(quads[is_soft], atlas, atlas.width))

    def add_lights(self, soft_lights: Batch, display: Display, glow: moderngl.Framebuffer) -> None:
        glow.use()
        self._gl.enable_only(moderngl.BLEND)
        self._soft.draw(soft_lights, display)

    def draw(
        self, batches: Sequence[Batch], display: Display, screen: moderngl.Framebuffer, *, masked: bool = False
    ) -> None:
        """If `masked`, it draws only on the areas that the screen's depth buffer marks as redrawn."""
        screen.use()
        self._gl.enable_only(moderngl.BLEND | (moderngl.DEPTH_TEST if masked else moderngl.NOTHING))
        self._gl.depth_func, screen.depth_mask = "==", False
        for batch in batches:
            self._sharp.draw(batch, display)
        self._gl.depth_func, screen.depth_mask = "<=", True

    def _photo_batch(self, photo: Photo, pixels_per_unit: float, opacity: float) -> Batch:
        """The picture is scaled once, to the exact pixels that it covers. A screen shows one at a time."""
        left, top, width, height = (round(units * pixels_per_unit) for units in photo.rect)
        size = max(1, width), max(1, height)
        if self._photo is None or self._photo[0] != (photo.picture, size):
            pixels = pygame.image.tobytes(pygame.transform.smoothscale(photo.picture.surface, size), "RGBA")
            self._photo = (photo.picture, size), self._gl.texture(size, 4, pixels)
        return Batch(whole_texture(left, top, size, opacity), self._photo[1], side=1)

    def _updated_atlas(self) -> moderngl.Texture:
        atlas = self._painter.atlas
        if self._atlas is None or self._atlas.width != atlas.side:
            self._atlas = self._gl.texture((atlas.side, atlas.side), 4)
            self._atlas.filter = moderngl.NEAREST, moderngl.LINEAR
        for cell, picture in atlas.pending:
            self._atlas.write(picture, viewport=cell[:4])
        self._programs.stats.glyphs_uploaded += len(atlas.pending)
        atlas.pending.clear()
        return self._atlas
