"""Textures as arrays, and the noise and filters that they are made with."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cabinet.gfx.space import Floats


@dataclass(eq=False)
class Texture:
    """(height, width, 4) bytes with the top row first, which a shader sees at v = 1."""

    pixels: NDArray[np.uint8]
    repeat: bool = False
    smooth: bool = True
    """False gives hard-edged texels and no mipmaps."""
    version: int = 0

    @staticmethod
    def of(*planes: ArrayLike, repeat: bool = False, smooth: bool = True) -> Texture:
        """From up to four (height, width) planes of 0 to 1. Channels left out are 1."""
        return Texture(_as_bytes(planes), repeat, smooth)

    def repaint(self, *planes: ArrayLike) -> None:
        """New content of the same size."""
        self.pixels[:] = _as_bytes(planes)
        self.version += 1


def _as_bytes(planes: tuple[ArrayLike, ...]) -> NDArray[np.uint8]:
    stacked = np.dstack(np.broadcast_arrays(*planes, *[1.0] * (4 - len(planes))))
    return np.asarray(np.round(np.clip(stacked, 0, 1) * 255), np.uint8)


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
    above, eased = row.astype(int), (share * share * (3 - 2 * share))[:, None]
    between: Floats = rows[above] * (1 - eased) + rows[(above + 1) % len(rows)] * eased
    return between


def blurred(plane: Floats, radius: float) -> Floats:
    """A Gaussian blur of `radius` texels, which wraps round at the edges."""
    down, across = np.fft.fftfreq(plane.shape[0])[:, None], np.fft.rfftfreq(plane.shape[1])
    gaussian = np.exp(-2 * (np.pi * radius) ** 2 * (down**2 + across**2))
    return np.fft.irfft2(np.fft.rfft2(plane) * gaussian, plane.shape)


def slopes(heights: Floats, steepness: float) -> tuple[Floats, Floats]:
    """Two planes that say how a height map leans toward +u and +v, with 0.5 for level."""
    down, across = np.gradient(heights * steepness)
    return 0.5 - across / 2, 0.5 + down / 2
