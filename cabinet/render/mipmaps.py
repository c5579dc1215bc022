"""Makes a texture's mipmaps with numpy. Software GL would compile shaders for that, which it never caches."""

import moderngl
import numpy as np
from numpy.typing import NDArray

from cabinet.render import sdl


def write_mipmaps(texture: moderngl.Texture, pixels: NDArray[np.uint8]) -> None:
    """`pixels` are the texture's own, in GL's order of rows."""
    texture.use(texture.ctx.default_texture_unit)
    for level in range(1, max(pixels.shape[:2]).bit_length()):
        pixels = _halved(pixels)
        sdl.write_mipmap(level, pixels)


def _halved(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Each new texel is a bilinear sample at its centre, as in Mesa."""
    mixed = pixels
    for axis, length in enumerate(pixels.shape[:2]):
        count = max(1, length // 2)
        before, share = np.divmod((np.arange(count, dtype=np.float32) + 0.5) * length / count - 0.5, 1)
        first, second = (mixed.take(before.astype(int) + step, axis, mode="clip") for step in (0, 1))
        weight = share.reshape(-1, *[1] * (2 - axis))
        mixed = first * (1 - weight) + second * weight
    return (mixed + 0.5).astype(np.uint8)
