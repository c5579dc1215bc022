"""Cards that show a picture drawn at load. They blend, so their edges are smooth at every quality."""

import numpy as np

from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture
from cabinet.ui.theme import Font
from cabinet.ui.typeface import CAP_HEIGHT, glyph, set_line


def picture(texture: Texture, mesh: Mesh | None = None, vertex: str = "mesh.vert") -> Prop:
    """The tint brightens it, and the tint's alpha fades it."""
    return Prop(mesh or card(), Material("moles/picture.frag", vertex, textures={"picture": texture}, blend=Blend.OVER))


def lettering(text: str, shape: tuple[int, int], pixels: int) -> Floats:
    """The cover of a line of text, centred on a (height, width) plane and shrunk if it would not fit."""
    high, wide = shape
    starts, length = set_line(Font.FREDOKA, text)
    pixels = min(pixels, int(0.9 * wide / max(length, 1e-6)))
    margin = 2 * pixels
    plane = np.zeros((high + 2 * margin, wide + 2 * margin))
    for letter, start in zip(text, starts, strict=True):
        cover, right, down = glyph(Font.FREDOKA, letter, pixels)
        x = margin + round((wide - length * pixels) / 2 + start * pixels) + right
        y = margin + round((high + CAP_HEIGHT * pixels) / 2) + down
        patch = plane[y : y + cover.shape[0], x : x + cover.shape[1]]
        np.maximum(patch, cover, out=patch)
    return plane[margin:-margin, margin:-margin]
