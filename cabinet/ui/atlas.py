"""Packs glyphs and icons into one texture, each at the size at which it is shown."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import blurred
from cabinet.ui.theme import Font
from cabinet.ui.typeface import glyph

GUTTER = 1
HALO_BLUR = 0.11
OUTLINE_WIDTH = 0.075
"""Both as shares of the text's size."""
HALO_GAIN = 1.7
OUTLINE_DIRECTIONS = 20
SHELF_SLACK = 1.4


class Ink(Enum):
    PLAIN = auto()
    HALO = auto()
    OUTLINE = auto()


class Cell(NamedTuple):
    """Where a picture is in the atlas, in texels, and where it goes relative to the pen."""

    x: int
    y: int
    w: int
    h: int
    left: int = 0
    top: int = 0


class AtlasFullError(Exception):
    pass


class Atlas:
    def __init__(self, side: int) -> None:
        self.side = side
        self.fresh: list[tuple[Cell, NDArray[np.uint8]]] = []
        """Premultiplied pictures that the GPU has yet to be given."""
        self._cells: dict[Hashable, Cell] = {}
        self._shelves: list[list[int]] = []
        self.solid = self.add(np.full((3, 3, 4), 255, np.uint8))

    def glyph(self, font: Font, letter: str, pixels: int, nudge: int, ink: Ink) -> Cell:
        key = font, letter, pixels, nudge, ink
        if key not in self._cells:
            cover, left, top = glyph(font, letter, pixels, nudge)
            margin, cover = _inked(cover, pixels, ink)
            white = np.repeat(np.round(cover * 255).astype(np.uint8)[..., None], 4, axis=2)
            self._cells[key] = self.add(white, left - margin, top - margin)
        return self._cells[key]

    def icon(self, canvas: Canvas, pixels: int) -> Cell:
        key = canvas, pixels
        if key not in self._cells:
            picture = canvas.pixels(pixels)
            picture[..., :3] = picture[..., :3] * (picture[..., 3:] / 255)
            self._cells[key] = self.add(picture)
        return self._cells[key]

    def add(self, picture: NDArray[np.uint8], left: int = 0, top: int = 0) -> Cell:
        padded = np.pad(picture, ((GUTTER, GUTTER), (GUTTER, GUTTER), (0, 0)))
        height, width = padded.shape[:2]
        cell = Cell(*self._make_room(width, height), width, height, left - GUTTER, top - GUTTER)
        self.fresh.append((cell, padded))
        return cell

    def _make_room(self, width: int, height: int) -> tuple[int, int]:
        for shelf in self._shelves:
            used, top, room = shelf
            if height <= room <= height * SHELF_SLACK and used + width <= self.side:
                shelf[0] += width
                return used, top
        top = sum(room for _, _, room in self._shelves)
        if top + height > self.side or width > self.side:
            raise AtlasFullError
        self._shelves.append([width, top, height])
        return 0, top


def _inked(cover: Floats, pixels: int, ink: Ink) -> tuple[int, Floats]:
    """The cover in another ink, and the margin that this added on each side."""
    if ink is Ink.PLAIN:
        return 0, cover
    if ink is Ink.HALO:
        margin = int(3 * HALO_BLUR * pixels) + 1
        return margin, np.clip(blurred(np.pad(cover, margin), HALO_BLUR * pixels) * HALO_GAIN, 0, 1)
    reach = max(1.5, OUTLINE_WIDTH * pixels)
    margin = int(reach) + 2
    padded = np.pad(cover, margin)
    turns = np.linspace(0, 2 * np.pi, OUTLINE_DIRECTIONS, endpoint=False)
    shifts = {(round(reach * np.sin(turn)), round(reach * np.cos(turn))) for turn in turns}
    return margin, np.max([np.roll(padded, shift, (0, 1)) for shift in shifts], axis=0)
