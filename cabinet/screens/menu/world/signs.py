"""Turns text into textures for the menu's 3D signs."""

from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture, blurred, slopes
from cabinet.ui.lettering import lettering
from cabinet.ui.theme import Font
from cabinet.ui.typeface import CAP_HEIGHT, glyph, letter_positions

FILL_WIDTH, FILL_HEIGHT = 0.88, 0.6
MAX_EXTENT = 0.44
BEVEL, GLOW = 0.016, 0.05
"""The bevel and the glow are shares of the texture's height."""
MEASURING_PIXELS = 100


def sign_texture(text: str, font: Font, size: tuple[int, int], spacing: float) -> Texture:
    """The channels are the letters' mask, their glow and their bevel's two slopes, as menu/sign.frag reads them."""
    cover, height = _lettering(text, font, size, spacing), size[1]
    return Texture.of(cover, blurred(cover, GLOW * height), *slopes(blurred(cover, BEVEL * height), 2 * BEVEL * height))


def _lettering(text: str, font: Font, size: tuple[int, int], spacing: float) -> Floats:
    width, height = size
    _, length = letter_positions(font, text, spacing)
    pixels = int(
        min(
            FILL_WIDTH * width / length,
            FILL_HEIGHT * height / CAP_HEIGHT,
            MAX_EXTENT * height / _vertical_extent(text, font),
        )
    )
    return lettering(font, text, size, pixels, spacing)


def _vertical_extent(text: str, font: Font) -> float:
    """Return how far accents and tails reach from the middle of the capitals, as a multiple of the font size."""
    glyphs = [glyph(font, letter, MEASURING_PIXELS) for letter in set(text)]
    ends = [end / MEASURING_PIXELS for cover, _, down in glyphs if cover.size for end in (down, down + len(cover))]
    return max((abs(end + CAP_HEIGHT / 2) for end in ends), default=CAP_HEIGHT / 2)
