"""A line of text as a picture, for the textures of signs in a 3D world."""

import numpy as np

from cabinet.gfx.space import Floats
from cabinet.ui.theme import Font
from cabinet.ui.typeface import CAP_HEIGHT, glyph, letter_positions

__all__ = ["lettering"]


def lettering(font: Font, text: str, size: tuple[int, int], pixels: int, spacing: float = 0.0) -> Floats:
    """Returns the text's opacity from 0 to 1, centred in a picture whose `size` is (width, height)."""
    width, height = size
    starts, length = letter_positions(font, text, spacing)
    left, baseline = (width - length * pixels) / 2, round((height + CAP_HEIGHT * pixels) / 2)
    # Ink that overhangs the picture falls in a margin, which is then cut off.
    margin = 2 * max(pixels, 1)
    plane = np.zeros((height + 2 * margin, width + 2 * margin))
    for letter, start in zip(text, starts, strict=True):
        cover, right, down = glyph(font, letter, pixels)
        x, y = margin + round(left + start * pixels) + right, margin + baseline + down
        patch = plane[y : y + cover.shape[0], x : x + cover.shape[1]]
        np.maximum(patch, cover, out=patch)
    return plane[margin:-margin, margin:-margin]
