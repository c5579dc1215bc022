"""Packs letters and icons into one texture. Each is drawn once for all sizes, so all can be drawn before a play."""

import math
import string
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.space import Floats
from cabinet.ui import letterforms
from cabinet.ui.theme import Font
from cabinet.ui.typeface import glyph

ALPHABET = string.digits + string.ascii_letters + string.punctuation + "×−–·’“”…°±"
"""Any other letter is drawn when it is first shown."""
ICON_HALVINGS = 2
ICON_SHARPNESS = 1.15
"""An icon is shrunk from a picture at least this much larger, where there is one."""
GUTTER = 1
SHELF_STEP = 4


class Cell(NamedTuple):
    """Where a picture is in the atlas, in texels."""

    x: int
    y: int
    w: int
    h: int


class Letter(NamedTuple):
    field: Cell
    halo: Cell
    left: float
    top: float
    """From the pen to the corner of the ink, as shares of the text's size."""


class AtlasFullError(Exception):
    pass


class Grain(NamedTuple):
    """How finely an atlas is drawn, in pixels."""

    side: int
    text: int
    icon: int
    """The longer side of the largest picture that is stocked. A larger icon is drawn when it is first shown."""


COARSE, FINE = Grain(2560, 64, 96), Grain(4096, 104, 160)
"""A Raspberry Pi takes no larger texture than the fine one."""
FINE_FROM = 1.2
"""Pixels a unit."""


def grain_for(pixels_per_unit: float) -> Grain:
    return FINE if pixels_per_unit > FINE_FROM else COARSE


class Atlas:
    def __init__(self, grain: Grain) -> None:
        self.grain = grain
        self.side = grain.side
        self.fresh: list[tuple[Cell, NDArray[np.uint8]]] = []
        """Premultiplied pictures that the GPU has yet to be given."""
        self._letters: dict[Font, dict[str, Letter]] = {font: {} for font in Font}
        self._icons: dict[tuple[Canvas, int], Cell] = {}
        self._icon_sides = [grain.icon >> times for times in range(ICON_HALVINGS, -1, -1)]
        self._shelves: dict[int, tuple[int, int]] = {}
        """For each height, where its next picture goes."""
        self._rows_used = 0
        self.solid = self.add(np.full((3, 3, 4), 255, np.uint8))

    @property
    def share_used(self) -> float:
        return self._rows_used / self.side

    def stock(self) -> Iterator[None]:
        """Draws the alphabet in every font, and every canvas that is being kept, one at each step."""
        for font, letter in product(Font, ALPHABET):
            if letter not in self._letters[font]:
                self.letters(font, letter)
                yield
        for canvas, side in product(Canvas.alive(), self._icon_sides):
            if (canvas, _width_of(canvas, side)) not in self._icons:
                self._icon(canvas, _width_of(canvas, side))
                yield

    def letters(self, font: Font, text: str) -> dict[str, Letter]:
        """The font's letters so far, which now include those of `text`."""
        letters = self._letters[font]
        for letter in text:
            if letter not in letters and not letter.isspace():
                letters[letter] = self._draw_letter(font, letter)
        return letters

    def icon(self, canvas: Canvas, width: int) -> Cell:
        """The picture to show `width` pixels wide."""
        longer_side = width * max(canvas.size) / canvas.size[0]
        if longer_side > self.grain.icon:
            return self._icon(canvas, width)
        least = ICON_SHARPNESS * longer_side
        side = next((side for side in self._icon_sides if side >= least), self._icon_sides[-1])
        return self._icon(canvas, _width_of(canvas, side))

    def add(self, picture: NDArray[np.uint8]) -> Cell:
        """The cell includes a clear gutter."""
        height, width = (length + 2 * GUTTER for length in picture.shape[:2])
        padded = np.zeros((height, width, 4), np.uint8)
        padded[GUTTER:-GUTTER, GUTTER:-GUTTER] = picture
        cell = Cell(*self._make_room(width, height), width, height)
        self.fresh.append((cell, padded))
        return cell

    def _draw_letter(self, font: Font, letter: str) -> Letter:
        pixels = self.grain.text
        cover, left, top = glyph(font, letter, pixels)
        field, halo = (self.add(_white(form(cover, pixels))) for form in (letterforms.distance_field, letterforms.halo))
        return Letter(field, halo, left / pixels, top / pixels)

    def _icon(self, canvas: Canvas, width: int) -> Cell:
        if (canvas, width) not in self._icons:
            picture = canvas.pixels(width)
            picture[..., :3] = picture[..., :3] * (picture[..., 3:] / 255)
            self._icons[canvas, width] = self.add(picture)
        return self._icons[canvas, width]

    def _make_room(self, width: int, height: int) -> tuple[int, int]:
        room = SHELF_STEP * math.ceil(height / SHELF_STEP)
        left, top = self._shelves.get(room, (self.side, 0))
        if left + width > self.side:
            if self._rows_used + room > self.side or width > self.side:
                raise AtlasFullError
            left, top = 0, self._rows_used
            self._rows_used += room
        self._shelves[room] = left + width, top
        return left, top


def _width_of(canvas: Canvas, longer_side: int) -> int:
    """Never so narrow that the picture would have no rows."""
    width, height = canvas.size
    return max(round(longer_side * width / max(width, height)), math.ceil(width / height))


def _white(plane: Floats) -> NDArray[np.uint8]:
    return (plane * 255 + 0.5).astype(np.uint8)[..., None]
