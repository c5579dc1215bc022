"""Finds the tiles that have changed since they were last drawn, because software GL pays for every pixel.

A small preview of each frame is compared with the preview of what is on the screen. That finds a change whatever its
cause: something moving, its glow, or a new grade. The HUD is compared quad by quad.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import moderngl
import numpy as np
from numpy.typing import NDArray

from cabinet.gfx.scene import Scene
from cabinet.gfx.space import Floats
from cabinet.render.display import Display
from cabinet.render.post import PostProcessor
from cabinet.render.quad_renderer import Batch
from cabinet.render.tile_grid import Mask, TileGrid
from cabinet.ui.quads import QUAD_FLOATS

TILE_TEXELS, CHANNELS = 4, 4
"""A tile of the preview has this many texels on each side."""
IGNORED_LEVELS = 1
"""A difference of this many levels out of 255 is only rounding."""
MOST_DIRTY = 0.65
"""When more of the tiles than this have changed, it is quicker to draw the whole screen."""
MOST_WASTED_PREVIEWS, FRAMES_WITHOUT_LOOKING = 3, 8
"""When so many frames in a row have had to be drawn whole, so many more are drawn whole without a preview."""
STAMP_PIXEL, STAMPS = (0, 0, 1, 1), 4
WHOLE_QUAD = np.dtype((np.void, QUAD_FLOATS * np.dtype(np.float32).itemsize))


class Redraw(NamedTuple):
    batches: Sequence[Batch]
    areas: Floats | None = None
    """None means the whole screen."""


class DirtyTiles:
    def __init__(self, gl: moderngl.Context, post: PostProcessor, display: Display) -> None:
        self.post = post
        self._grid = grid = TileGrid(1 / post.square[0] / TILE_TEXELS, 1 / post.square[1] / TILE_TEXELS, display)
        self._preview = gl.framebuffer(gl.renderbuffer((grid.columns * TILE_TEXELS, grid.rows * TILE_TEXELS)))
        self._preview.clear()
        self._shown = np.zeros((grid.rows, TILE_TEXELS, grid.columns, TILE_TEXELS * CHANNELS), np.uint8)
        self._quads: set[bytes] = set()
        self._setting: object = None
        self._frames = self._looks_from = self._wasted_previews = 0
        self._stamp = b""

    def find(self, scene: Scene, batches: Sequence[Batch], screen: moderngl.Framebuffer) -> Redraw:
        """The caller must draw what this returns, and then call `stamp`."""
        self._frames += 1
        # The comparisons below would miss a line that moves by a pixel or two, and a new texture on the same quads.
        setting = scene.camera.view, scene.camera.projection, scene.grade.shake, [batch.texture for batch in batches]
        if setting != self._setting:
            self._setting, self._looks_from = setting, self._frames + 1
        if self._frames < self._looks_from:
            return Redraw(batches)
        is_kept = self._frames > self._looks_from and screen.read(STAMP_PIXEL) == self._stamp
        preview = np.frombuffer(self.post.preview(scene.grade, self._preview), np.uint8).reshape(self._shown.shape)
        dirty = self._changed_in_scene(preview) | self._changed_in_hud(batches)
        # One row is redrawn in turn, so that a change too faint for the preview never stays wrong.
        dirty[self._frames % self._grid.rows] = True

        if is_kept and dirty.mean() <= MOST_DIRTY:
            self._wasted_previews = 0
            self._shown.swapaxes(1, 2)[dirty] = preview.swapaxes(1, 2)[dirty]
            needed = [batch._replace(quads=self._grid.touching(batch.quads, dirty)) for batch in batches]
            return Redraw(needed, self._grid.areas(dirty))
        self._wasted_previews += 1
        if self._wasted_previews % MOST_WASTED_PREVIEWS == 0:
            self._looks_from = self._frames + FRAMES_WITHOUT_LOOKING
        self._shown[:] = preview
        return Redraw(batches)

    def stamp(self, screen: moderngl.Framebuffer) -> None:
        """GL does not promise to keep a window's picture, so a nearly black corner pixel numbers each frame.

        If the next frame finds another number there, it is drawn whole.
        """
        level = 1 + self._frames % STAMPS
        self._stamp = bytes([level] * 3)
        screen.clear(color=(level / 255, level / 255, level / 255, 1), viewport=STAMP_PIXEL)

    def _changed_in_scene(self, preview: NDArray[np.uint8]) -> Mask:
        differs = np.maximum(preview, self._shown) - np.minimum(preview, self._shown) > IGNORED_LEVELS
        # Packing a tile's row of sixteen flags into one number is far quicker than `any` along so short an axis.
        rows = np.packbits(differs).view(np.uint16).reshape(differs.shape[:-1])
        return np.asarray(rows.any(axis=1))

    def _changed_in_hud(self, batches: Sequence[Batch]) -> Mask:
        quads: set[Any] = {quad for batch in batches for quad in batch.quads.view(WHOLE_QUAD).ravel().tolist()}
        changed, self._quads = quads ^ self._quads, quads
        return self._grid.under(np.frombuffer(b"".join(changed), np.float32).reshape(-1, QUAD_FLOATS))
