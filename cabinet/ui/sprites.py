"""Makes the `Sprites` widget, which draws hundreds of copies of one picture for the cost of a few icons."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.color import channels
from cabinet.gfx.space import Floats
from cabinet.ui.widgets import Sprites

WHITE = ("#ffffff",)


def sprites(
    canvas: Canvas,
    centre: tuple[ArrayLike, ArrayLike],
    size: tuple[ArrayLike, ArrayLike],
    *,
    degrees: ArrayLike = 0.0,
    opacity: ArrayLike = 1.0,
    colors: Sequence[str] = WHITE,
    shade: ArrayLike = 1.0,
    glows: bool = False,
    soft: bool = False,
) -> Sprites:
    """Each number may be an array with a value for every copy. The colours repeat along the arrays' first axis.

    A picture that `glows` adds its light to what is behind it. A `soft` one adds it to the scene, under the HUD.
    """
    *place, alpha, light = np.broadcast_arrays(*map(np.atleast_1d, (*centre, *size, degrees, opacity, shade)))
    palette = _palette(tuple(colors))
    tints = np.repeat(palette[np.arange(len(alpha)) % len(palette)], alpha[0].size, axis=0)
    alpha = np.clip(alpha, 0, 1).ravel()
    rgb = tints * (alpha * light.ravel())[:, None]
    rows = np.column_stack([*(each.ravel() for each in place), rgb, alpha * (not glows)])
    return Sprites(canvas, rows[alpha > 0].astype(np.float32), soft)


@lru_cache(maxsize=32)
def _palette(colors: tuple[str, ...]) -> Floats:
    return np.array([channels(color)[:3] for color in colors])
