"""Letters as pictures that serve every size: a distance field for the ink and its outline, and a blur for the halo."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cabinet.gfx.space import Floats

OUTSIDE, INSIDE = 1 / 8, 1 / 16
"""How far a field reaches on each side of the ink's edge. These and the next two are shares of the text's size."""
HALO_BLUR = 0.11
HALO_MARGIN = 3 / 8
HALO_GAIN = 1.7
HALO_TEXELS = 16
"""A halo's resolution, in texels for the text's size. A blur needs few."""

STEPS_A_TEXEL, HALF_A_TEXEL = 64, 32
FAR = 16_000
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1))
"""Steps in these directions and their opposites approximate any distance to within 3%."""


def distance_field(cover: Floats, pixels: int) -> Floats:
    """The field runs from 0 at OUTSIDE the glyph's edge to 1 at INSIDE it. `pixels` is the text's size."""
    margin = round(OUTSIDE * pixels)
    height, width = (length + 2 * margin for length in cover.shape)
    inked = np.zeros((height, width), np.int16)
    inked[margin:-margin, margin:-margin] = cover * STEPS_A_TEXEL + 0.5
    # Both distance maps share one array. The gap between them is wide enough that neither affects the other.
    distances = np.full((2, height + margin, width), FAR, np.int16)
    to_ink, to_paper = distances[:, :height]
    np.copyto(to_ink, HALF_A_TEXEL - inked, where=inked > 0)
    np.copyto(to_paper, inked - HALF_A_TEXEL, where=inked < STEPS_A_TEXEL)
    _propagate(distances.reshape(-1), width, margin)
    depth = np.where(inked < HALF_A_TEXEL, -to_ink, to_paper).astype(np.float32)
    field: Floats = np.clip((depth / (STEPS_A_TEXEL * pixels) + OUTSIDE) / (OUTSIDE + INSIDE), 0, 1)
    return field


def halo(cover: Floats, pixels: int) -> Floats:
    """Returns the glyph blurred and shrunk to HALO_TEXELS, with a margin of HALO_MARGIN."""
    down, across = (_blur_and_shrink(length, pixels) for length in cover.shape)
    return np.minimum(HALO_GAIN * down @ cover @ across.T, 1)


def _propagate(distances: NDArray[np.int16], width: int, reach: int) -> None:
    """Propagates distances through a flattened picture in strides that double, as jump flooding does."""
    for rows, columns in DIRECTIONS:
        shift, length = rows * width + columns, math.hypot(rows, columns)
        while length <= reach / 1.5:
            earlier, later, cost = distances[:-shift], distances[shift:], np.int16(length * STEPS_A_TEXEL + 0.5)
            np.minimum(earlier, later + cost, out=earlier)
            np.minimum(later, earlier + cost, out=later)
            shift, length = 2 * shift, 2 * length


@lru_cache(maxsize=128)
def _blur_and_shrink(length: int, pixels: int) -> Floats:
    """Returns the matrix that blurs and shrinks a line of `length` pixels."""
    texels = math.ceil((length / pixels + 2 * HALO_MARGIN) * HALO_TEXELS)
    centres = ((np.arange(texels) + 0.5) / HALO_TEXELS - HALO_MARGIN) * pixels
    spread = HALO_BLUR * pixels
    gaps = (centres[:, None] - np.arange(length) - 0.5) / spread
    weights: Floats = np.exp(-(gaps**2) / 2) / (spread * math.sqrt(math.tau))
    return weights
