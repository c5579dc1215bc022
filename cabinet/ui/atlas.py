"""Packs letters and icons into one texture. Each is drawn once for all sizes, so all can be drawn before a play."""

import math
import string
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.space import Floats
from cabinet.language import current_language
from cabinet.ui import letterforms
from cabinet.ui.theme import Font
from cabinet.ui.typeface import glyph

ALPHABET = string.digits + string.ascii_letters + string.punctuation + "×−–·’“”…°±"
"""These and the current language's letters are drawn before play. Any other is drawn when it is first shown."""
CHANNELS = 4
LETTER_GROUPS = {letter: ALPHABET[place - place % CHANNELS :][:CHANNELS] for place, letter in enumerate(ALPHABET)}
"""Letters have no colour, so four share a cell, one in each channel."""
ICON_HALVINGS = 2
ICON_SHARPNESS = 1.15
"""An icon is shrunk from a picture at least this much larger, where there is one."""
LARGEST_ICON = 0.25
"""A picture wider than this share of the atlas is stretched, so that several always fit."""
GUTTER = 1
COLUMN = 8
PRELOAD_LIMIT = 0.9
"""Preloading stops when the atlas is this full, to leave room for what is drawn on demand."""


class Cell(NamedTuple):
    """Where a picture is in the atlas, in texels."""

    x: int
    y: int
    w: int
    h: int


class Letter(NamedTuple):
    field: Cell
    halo: Cell
    channel: int
    left: float
    top: float
    """The offset from the pen position to the glyph's top left corner, as shares of the text's size."""


class AtlasFullError(Exception):
    pass


class Resolution(NamedTuple):
    """The sizes in pixels of an atlas and of the text and icons in it."""

    side: int
    text: int
    icon: int
    """The longer side of the largest preloaded icon. A larger icon is drawn when it is first shown."""


COARSE, FINE = Resolution(2048, 64, 96), Resolution(3328, 128, 192)
"""A Raspberry Pi allows no texture wider than 4096 pixels."""
FINE_FROM = 1.2
"""The fine atlas is used above this many pixels a grid unit."""


def resolution_for(pixels_per_unit: float) -> Resolution:
    return FINE if pixels_per_unit > FINE_FROM else COARSE


class Atlas:
    def __init__(self, resolution: Resolution) -> None:
        self.resolution = resolution
        self.side = resolution.side
        self.pending: list[tuple[Cell, NDArray[np.uint8]]] = []
        """Premultiplied pictures that have not yet been uploaded to the GPU."""
        self._letters: dict[Font, dict[str, Letter]] = {font: {} for font in Font}
        self._icons: dict[tuple[Canvas, int], Cell] = {}
        self._icon_sides = [resolution.icon >> times for times in range(ICON_HALVINGS, -1, -1)]
        self._skyline = np.zeros(resolution.side // COLUMN, np.int16)
        """How much of each column is in use, from the top."""
        self.solid = self._add(np.full((3, 3, 4), 255, np.uint8))

    @property
    def share_used(self) -> float:
        return float(self._skyline.mean()) / self.side

    def preload(self) -> Iterator[float]:
        """Draws the alphabet in every font, and every live canvas. It yields the share done after each step."""
        accents = "".join(letter for letter in current_language().letters if letter not in LETTER_GROUPS)
        icons = [(canvas, _width_of(canvas, side)) for canvas in Canvas.alive() for side in self._icon_sides]
        steps = self._letter_steps(ALPHABET)
        steps += [partial(self._icon, *icon) for icon in icons if icon not in self._icons]
        steps += self._letter_steps(accents)
        for done, step in enumerate(steps, 1):
            if self.share_used > PRELOAD_LIMIT:
                return
            step()
            yield done / len(steps)

    def letters(self, font: Font, text: str) -> dict[str, Letter]:
        """Draws any letters of `text` that are missing, and returns all of the font's drawn letters."""
        for group in self._missing_groups(font, text):
            self._letters[font] |= self._draw_letters(font, group)
        return self._letters[font]

    def icon(self, canvas: Canvas, width: int) -> Cell:
        """Returns the cell that best suits an icon `width` pixels wide."""
        longer_side = width * max(canvas.size) / canvas.size[0]
        if longer_side > self.resolution.icon:
            return self._icon(canvas, min(width, _width_of(canvas, int(self.side * LARGEST_ICON))))
        least = ICON_SHARPNESS * longer_side
        side = next((side for side in self._icon_sides if side >= least), self._icon_sides[-1])
        return self._icon(canvas, _width_of(canvas, side))

    def largest_icon(self, canvas: Canvas) -> Cell:
        return self._icon(canvas, _width_of(canvas, self.resolution.icon))

    def _letter_steps(self, text: str) -> list[Callable[[], object]]:
        return [partial(self.letters, font, group) for font in Font for group in self._missing_groups(font, text)]

    def _missing_groups(self, font: Font, text: str) -> list[str]:
        """Returns the letters that `text` still needs drawn, in groups that each share a cell."""
        drawn = self._letters[font]
        missing = [letter for letter in dict.fromkeys(text) if letter not in drawn and not letter.isspace()]
        groups = dict.fromkeys(LETTER_GROUPS[letter] for letter in missing if letter in LETTER_GROUPS)
        others = "".join(letter for letter in missing if letter not in LETTER_GROUPS)
        return [*groups, *(others[first : first + CHANNELS] for first in range(0, len(others), CHANNELS))]

    def _add(self, picture: NDArray[np.uint8]) -> Cell:
        """The cell includes a clear gutter."""
        height, width = (length + 2 * GUTTER for length in picture.shape[:2])
        padded = np.zeros((height, width, 4), np.uint8)
        padded[GUTTER:-GUTTER, GUTTER:-GUTTER] = picture
        cell = Cell(*self._make_room(width, height), width, height)
        self.pending.append((cell, padded))
        return cell

    def _draw_letters(self, font: Font, group: str) -> dict[str, Letter]:
        pixels = self.resolution.text
        covers, lefts, tops = zip(*(glyph(font, letter, pixels) for letter in group), strict=True)
        fields = self._add_planes([letterforms.distance_field(cover, pixels) for cover in covers])
        halos = self._add_planes([letterforms.halo(cover, pixels) for cover in covers])
        return {
            letter: Letter(fields[channel], halos[channel], channel, lefts[channel] / pixels, tops[channel] / pixels)
            for channel, letter in enumerate(group)
        }

    def _add_planes(self, planes: Sequence[Floats]) -> list[Cell]:
        heights, widths = zip(*(plane.shape for plane in planes), strict=True)
        picture = np.zeros((max(heights), max(widths), CHANNELS), np.uint8)
        for channel, plane in enumerate(planes):
            picture[: heights[channel], : widths[channel], channel] = plane * 255 + 0.5
        x, y, _, _ = self._add(picture)
        return [Cell(x, y, w + 2 * GUTTER, h + 2 * GUTTER) for h, w in zip(heights, widths, strict=True)]

    def _icon(self, canvas: Canvas, width: int) -> Cell:
        if (canvas, width) not in self._icons:
            picture = canvas.pixels(width)
            picture[..., :3] = picture[..., :3] * (picture[..., 3:] / 255)
            self._icons[canvas, width] = self._add(picture)
        return self._icons[canvas, width]

    def _make_room(self, width: int, height: int) -> tuple[int, int]:
        """Reserves the highest free area of this size, and returns its top left corner."""
        columns = math.ceil(width / COLUMN)
        if columns > len(self._skyline):
            raise AtlasFullError
        tops = sliding_window_view(self._skyline, columns).max(axis=1)
        first = int(tops.argmin())
        if (top := int(tops[first])) + height > self.side:
            raise AtlasFullError
        self._skyline[first : first + columns] = top + height
        return first * COLUMN, top


def _width_of(canvas: Canvas, longer_side: int) -> int:
    """Returns a width in pixels that leaves the picture at least one row high."""
    width, height = canvas.size
    return max(round(longer_side * width / max(width, height)), math.ceil(width / height))
