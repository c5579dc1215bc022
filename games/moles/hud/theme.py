"""The HUD's colours, theme and large lettering."""

from cabinet.gfx.layout import Rect
from cabinet.ui.theme import Corner, Font, Theme
from cabinet.ui.widgets import Label

CREAM = "#fff4dc"
GOLD = "#ffc93c"
RED = "#e5342b"
CORAL = "#ff8a78"
LIME = "#a6ec5a"
SKY_BLUE = "#7fd4ff"
MIST = "#c3c4ee"
OUTLINE = "#3a1206"
SHADOW = "#040218b0"
WELL = "#0b0a26"

THEME = Theme(
    font=Font.FREDOKA,
    bold=Font.FREDOKA,
    ink=CREAM,
    dim=MIST,
    panel="#1b1850f2",
    edge="#6f68c0",
    accent=GOLD,
    on_accent="#4a1e04",
    warning=CORAL,
    corner=Corner.ROUND,
    radius=16,
    edge_width=2,
)


def banner_label(rect: Rect, text: str, size: float, color: str = GOLD) -> Label:
    """Returns outlined text that runs from cream to `color`, and can be read over the scene with no panel."""
    return Label(rect, text, size, CREAM, color_end=color, outline=OUTLINE, halo=SHADOW)
