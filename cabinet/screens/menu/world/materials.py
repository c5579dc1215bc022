"""The colours, finishes and sign material that the parts of the midway share."""

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish
from cabinet.gfx.scene import Material
from cabinet.gfx.texture import Texture, blurred, slopes
from cabinet.ui.sign_text import sign_text
from cabinet.ui.theme import Font

BULB = light("#ffc878")
CANVAS = light("#f6e8d0")
LACQUER = light("#8c1426")
TIMBER = light("#3a2230")
NIGHT = light("#1c1238")
GILT = Finish(light("#f0b050"), gloss=0.7, metal=0.9)
SIGN_BEVEL, SIGN_GLOW = 0.016, 0.05
"""The bevel and the glow are shares of the sign's height."""


def sign_material(text: str, font: Font, size: tuple[int, int], spacing: float) -> Material:
    """The texture's channels are the letters' mask, their glow and their bevel's two slopes."""
    mask, bevel = sign_text(font, text, size, spacing), SIGN_BEVEL * size[1]
    letters = Texture.of(mask, blurred(mask, SIGN_GLOW * size[1]), *slopes(blurred(mask, bevel), 2 * bevel))
    return Material("menu/sign.frag", textures={"letters": letters}, casts_shadow=False)
