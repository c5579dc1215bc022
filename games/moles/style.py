"""How the mounds lie on each shape of screen, which the world and the HUD must agree on."""

from enum import Enum, auto

from cabinet.gfx.layout import LEAST_LONG_SIDE, Layout, Shape


class Arrangement(Enum):
    ALONE = auto()
    APART = auto()
    """The mounds are side by side, with room for a panel between them."""
    CLOSE = auto()
    STACKED = auto()
    """The left mound lies behind the right one, and each has its stations beside it."""


def arrangement_for(layout: Layout, *, shared: bool) -> Arrangement:
    if not shared:
        return Arrangement.ALONE
    if layout.shape is Shape.WIDE:
        return Arrangement.APART
    return Arrangement.STACKED if layout.width < LEAST_LONG_SIDE - 1 else Arrangement.CLOSE
