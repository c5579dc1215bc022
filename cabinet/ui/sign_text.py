"""Fits a line of text onto a sign in a 3D world."""

import math

from cabinet.gfx.space import Floats
from cabinet.ui.lettering import lettering
from cabinet.ui.theme import Font
from cabinet.ui.typeface import CAP_HEIGHT, glyph, letter_positions

__all__ = ["sign_text"]

FILL_WIDTH, FILL_HEIGHT = 0.88, 0.6
MAX_EXTENT = 0.44
MEASURING_PIXELS = 100


def sign_text(font: Font, text: str, size: tuple[int, int], spacing: float = 0, max_pixels: float = math.inf) -> Floats:
    """Return the letters' mask, at the largest font size up to `max_pixels` that leaves a margin on the sign."""
    width, height = size
    _, length = letter_positions(font, text, spacing)
    by_height = height * min(FILL_HEIGHT / CAP_HEIGHT, MAX_EXTENT / _vertical_extent(text, font))
    return lettering(font, text, size, int(min(FILL_WIDTH * width / max(length, 1e-6), by_height, max_pixels)), spacing)


def _vertical_extent(text: str, font: Font) -> float:
    """Return how far accents and tails reach from the middle of the capitals, as a multiple of the font size."""
    glyphs = [glyph(font, letter, MEASURING_PIXELS) for letter in set(text)]
    ends = [end / MEASURING_PIXELS for cover, _, down in glyphs if cover.size for end in (down, down + len(cover))]
    return max((abs(end + CAP_HEIGHT / 2) for end in ends), default=CAP_HEIGHT / 2)
