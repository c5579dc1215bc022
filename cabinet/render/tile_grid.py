"""Divides the screen into tiles, and converts between masks of tiles, the HUD's quads and rectangles to draw."""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cabinet.gfx.space import Floats
from cabinet.render.display import Display
from cabinet.ui.quads import bounds

Mask: TypeAlias = NDArray[np.bool_]
"""It has one value for each tile of the screen. The bottom row comes first, as in GL."""


class TileGrid:
    def __init__(self, across: float, up: float, display: Display) -> None:
        """The screen is so many tiles across and up. The last column and row may hang over its edges."""
        self.columns, self.rows = math.ceil(across), math.ceil(up)
        self._extent = np.array([across, up])
        width, height = display.upright_pixels
        turn = np.array(display.turn)[:2, :2].T
        self._pixels_to_tiles = np.diag([1 / width, -1 / height]) @ turn * self._extent
        self._top_left = (0.5 + np.array([-0.5, 0.5]) @ turn) * self._extent

    def under(self, quads: Floats) -> Mask:
        mask = np.zeros((self.rows, self.columns), bool)
        for left, bottom, right, top in self._spans(quads).tolist():
            mask[bottom:top, left:right] = True
        return mask

    def touching(self, quads: Floats, mask: Mask) -> Floats:
        """Returns the quads that lie on any tile of the mask. It counts the tiles with a summed-area table."""
        sums = np.zeros((self.rows + 1, self.columns + 1), int)
        sums[1:, 1:] = mask.cumsum(axis=0).cumsum(axis=1)
        left, bottom, right, top = self._spans(quads).T
        touches: Mask = sums[top, right] - sums[bottom, right] - sums[top, left] + sums[bottom, left] > 0
        return quads[touches]

    def areas(self, mask: Mask) -> Floats:
        """Returns two opposite corners for each run of tiles in a row, as shares of the screen."""
        rows, edges = np.nonzero(np.diff(mask, prepend=False, append=False))
        corners = np.column_stack([edges[::2], rows[::2], edges[1::2], rows[::2] + 1])
        return np.asarray(corners / np.tile(self._extent, 2), np.float32)

    def _spans(self, quads: Floats) -> NDArray[np.int_]:
        """Returns each quad's first column and row, and those just past its last."""
        corners = bounds(quads).reshape(-1, 2) @ self._pixels_to_tiles + self._top_left
        one, other = corners[::2], corners[1::2]
        edges = np.hstack([np.minimum(one, other), np.maximum(one, other) + 1])
        return np.asarray(np.clip(edges, 0, (self.columns, self.rows) * 2), int)
