"""Draws the HUD over the finished picture, at the screen's own resolution, in one call unless it holds a photo."""

from collections.abc import Iterator, Sequence

import moderngl
import numpy as np
import pygame
from pyglm import glm

from cabinet.gfx.space import Floats
from cabinet.render.display import Display
from cabinet.render.programs import ProgramCache
from cabinet.ui.painter import Layer, Painter
from cabinet.ui.photo import Photo, Picture
from cabinet.ui.quads import whole_texture

CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], np.float32)
QUAD_FORMAT = "4f 4f 4f 4f 4f 4f 2f/i"
QUAD_ATTRIBUTES = ("in_box", "in_texels", "in_start", "in_end", "in_edge", "in_style", "in_turn")


class HudRenderer:
    def __init__(self, programs: ProgramCache) -> None:
        self._programs = programs
        self._gl = gl = programs.gl
        self._program = programs.get("hud.vert", "hud.frag")
        self._quads = gl.buffer(reserve=1, dynamic=True)
        content = [(gl.buffer(CORNERS), "2f", "in_corner"), (self._quads, QUAD_FORMAT, *QUAD_ATTRIBUTES)]
        self._array = gl.vertex_array(self._program.handle, content)
        self._painter = Painter(1.0)
        self._atlas: moderngl.Texture | None = None
        self._photo: tuple[tuple[Picture, tuple[int, int]], moderngl.Texture] | None = None

    def preload(self, display: Display) -> Iterator[float]:
        """Rasterises and uploads every glyph and icon in small steps, so that play never waits for one."""
        self._painter.scale_to(display.pixels_per_unit)
        yield from self._painter.preload()
        self._updated_atlas()

    def draw(self, layers: Sequence[Layer], display: Display, screen: moderngl.Framebuffer) -> None:
        self._painter.scale_to(display.pixels_per_unit)
        quads = self._painter.paint(layers)
        if not len(quads):
            return
        width, height = display.upright_pixels
        self._program["pixels_to_screen"] = glm.mat4(display.turn * glm.ortho(0, width, height, 0, -1, 1)).to_bytes()
        screen.use()
        self._gl.enable_only(moderngl.BLEND)
        atlas, drawn = self._updated_atlas(), 0
        for layer, end in zip(layers, self._painter.layer_ends, strict=True):
            for photo in (widget for widget in layer.widgets if isinstance(widget, Photo)):
                self._render(quads[drawn:end], atlas, atlas.width)
                self._draw_photo(photo, display.pixels_per_unit, layer.opacity)
                drawn = end
        self._render(quads[drawn:], atlas, atlas.width)

    def _draw_photo(self, photo: Photo, pixels_per_unit: float, opacity: float) -> None:
        """The picture is scaled once, to the exact pixels that it covers. A screen shows one at a time."""
        left, top, width, height = (round(units * pixels_per_unit) for units in photo.rect)
        size = max(1, width), max(1, height)
        if self._photo is None or self._photo[0] != (photo.picture, size):
            pixels = pygame.image.tobytes(pygame.transform.smoothscale(photo.picture.surface, size), "RGBA")
            self._photo = (photo.picture, size), self._gl.texture(size, 4, pixels)
        self._render(whole_texture(left, top, size, opacity), self._photo[1], side=1)

    def _render(self, quads: Floats, texture: moderngl.Texture, side: int) -> None:
        if not len(quads):
            return
        texture.use(0)
        self._quads.orphan(quads.nbytes)
        self._quads.write(quads)
        self._program["atlas_side"] = side
        self._array.render(moderngl.TRIANGLE_STRIP, vertices=len(CORNERS), instances=len(quads))
        self._programs.stats.draw_calls += 1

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
