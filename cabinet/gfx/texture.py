"""Textures as arrays, and the noise and filters that they are made with."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cabinet.gfx.geometry import smoothstep
from cabinet.gfx.space import Floats

__all__ = ["Texture", "blurred", "noise", "slopes"]


@dataclass(eq=False)
class Texture:
    """(height, width, 4) bytes with the top row first, which a shader sees at v = 1."""

    pixels: NDArray[np.uint8]
    repeat: bool = False
    smooth: bool = True
    """False gives hard-edged texels and no mipmaps."""
    version: int = 0
    """Increase it after changing the pixels. Uploading is slow, so never do that during a play."""

    @staticmethod
    def of(*planes: ArrayLike, repeat: bool = False, smooth: bool = True) -> Texture:
        """Builds a texture from up to four (height, width) arrays of 0 to 1. Missing channels are 1."""
        pixels = np.full((*np.broadcast_shapes(*map(np.shape, planes)), 4), 255, np.uint8)
        for channel, plane in enumerate(planes):
            pixels[..., channel] = np.clip(np.asarray(plane, np.float32), 0, 1) * 255 + 0.5
        return Texture(pixels, repeat, smooth)


def noise(size: int, cells: int | tuple[int, int], *, octaves: int = 4, seed: int = 0) -> Floats:
    """Square, tiling value noise from 0 to 1. Unequal (across, down) cells stretch it into grain or fur."""
    rng = np.random.default_rng(seed)
    across, down = np.broadcast_to(cells, 2)
    total = np.zeros((size, size))
    for octave in range(octaves):
        layer = rng.random((down << octave, across << octave))
        total += _stretched(_stretched(layer, size).T, size).T / 2**octave
    return np.interp(total, (total.min(), total.max()), (0, 1))


def _stretched(rows: Floats, count: int) -> Floats:
    row, share = np.divmod(np.arange(count) * len(rows) / count, 1)
    above, eased = row.astype(int), smoothstep(share)[:, None]
    between: Floats = rows[above] * (1 - eased) + rows[(above + 1) % len(rows)] * eased
    return between


def blurred(plane: Floats, radius: float) -> Floats:
    """A Gaussian blur of `radius` texels, which wraps round at the edges."""
    down, across = np.fft.fftfreq(plane.shape[0])[:, None], np.fft.rfftfreq(plane.shape[1])
    spectrum = np.fft.rfft2(np.asarray(plane, np.float32))
    for frequencies in (down, across):
        spectrum *= np.exp(-2 * (np.pi * radius * frequencies) ** 2).astype(np.float32)
    return np.fft.irfft2(spectrum, plane.shape)


def slopes(heights: Floats, steepness: float) -> tuple[Floats, Floats]:
    """Returns a height map's slopes along u and v, for a normal map. A level surface gives 0.5."""
    down, across = np.gradient(heights * steepness)
    return 0.5 - across / 2, 0.5 + down / 2
