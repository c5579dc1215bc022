"""Makes a texture's mipmaps with numpy. Software GL would compile shaders for that, which it never caches."""

import moderngl
import numpy as np
from numpy.typing import NDArray

from cabinet.render import sdl

WHOLE = 256
"""Places and weights are counted in this many parts of a texel."""


def write_mipmaps(texture: moderngl.Texture, pixels: NDArray[np.uint8]) -> None:
    """`pixels` are the texture's own, in GL's order of rows."""
    texture.use(texture.ctx.default_texture_unit)
    for level in range(1, max(pixels.shape[:2]).bit_length()):
        pixels = _halved(pixels)
        sdl.write_mipmap(level, pixels)


def _halved(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Each new texel is a bilinear sample at its centre, rounded across and then down exactly as Mesa does."""
    for axis in (1, 0):
        length = pixels.shape[axis]
        count = max(1, length // 2)
        centres = ((np.arange(count) + 0.5) * length / count * WHOLE + 0.5).astype(int)
        before, share = np.divmod(centres - WHOLE // 2, WHOLE)
        first, second = (pixels.take(before + step, axis, mode="clip") for step in (0, 1))
        weight = share.astype(np.uint16).reshape(-1, *[1] * (2 - axis))
        pixels = ((first * (WHOLE - weight) + second * weight + WHOLE // 2) // WHOLE).astype(np.uint8)
    return pixels
