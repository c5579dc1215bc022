"""The midway's colours."""

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish
from cabinet.ui.theme import Corner, Font, Theme

THEME = Theme(
    font=Font.CHAKRA,
    bold=Font.FREDOKA,
    ink="#fff6e6",
    dim="#c9bcd8",
    panel="#150d29e6",
    edge="#6b5690",
    accent="#ffc24a",
    on_accent="#24120a",
    warning="#ff8a66",
    corner=Corner.ROUND,
    radius=14,
)

BULB = light("#ffc878")
CANVAS = light("#f6e8d0")
LACQUER = light("#8c1426")
TIMBER = light("#3a2230")
NIGHT = light("#1c1238")
GILT = Finish(light("#f0b050"), gloss=0.7, metal=0.9)
