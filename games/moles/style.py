"""What the world and the HUD must agree on: a streak's colours, and how the mounds lie on each shape of screen."""

from enum import Enum, auto

from cabinet.gfx.layout import LEAST_LONG_SIDE, Layout, Shape

STREAK_COLORS = ("#a6ec5a", "#5fe0f0", "#ff8ad8")
"""There is one for each of a streak's steps."""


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
