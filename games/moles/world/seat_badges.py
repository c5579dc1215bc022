"""Each seat's paint colour and badge in the 3D world."""

from functools import cache

import numpy as np

from cabinet.gfx.canvas import Canvas, Gradient, circle
from cabinet.gfx.color import channels, deepened, light
from cabinet.gfx.scene import Prop
from cabinet.gfx.texture import Texture
from cabinet.ui import icons
from cabinet.ui.seats import SEAT_COLORS, SEAT_SHAPES
from games.moles.world.pictures import picture

SATURATION_POWER = 2.1
"""The HUD's pale colours would wash out under the floodlight."""
SEAT_PAINTS = {seat: deepened(light(code), SATURATION_POWER) for seat, code in SEAT_COLORS.items()}
EMPTY_SEAT_COLOR = "#fff4dc"
BADGE_PIXELS = 128
SHAPE_PIXELS = 80


@cache
def seat_badge(seat: int | None) -> Prop:
    """The badge shows the seat's shape on a dark disc of radius 1, or a question mark for no seat."""
    night = Gradient((0, 0), (0, 100), ((0, "#2c2570"), (1, "#0e0b30")))
    gilt = Gradient((0, 0), (0, 100), ((0, "#fff0a0"), (1, "#d8860c")))
    roundel = Canvas().fill(circle(50, 50, 49), gilt).fill(circle(50, 50, 43), night).pixels(BADGE_PIXELS) / 255
    shape, color = (SEAT_SHAPES[seat], SEAT_COLORS[seat]) if seat else (icons.HELP, EMPTY_SEAT_COLOR)
    cover = np.pad(shape.mask(SHAPE_PIXELS), (BADGE_PIXELS - SHAPE_PIXELS) // 2)[..., None]
    return picture(Texture.of(*(roundel + (channels(color) - roundel) * cover).transpose(2, 0, 1)))
