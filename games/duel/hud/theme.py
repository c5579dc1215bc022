"""The HUD's theme, and the pictures and panels that its parts share."""

from cabinet.gfx.canvas import Canvas, Gradient, circle
from cabinet.gfx.layout import Rect
from cabinet.ui.theme import Corner, Font, Theme, blended, faded
from cabinet.ui.widgets import Panel
from games.duel.rules import FACES, MOON, SUN, Face
from games.duel.style import MAGENTA, NIGHT, PATHS, SIDES

THEME = Theme(
    font=Font.CHAKRA,
    bold=Font.CHAKRA_BOLD,
    ink="#f6f0ff",
    dim="#c0b0e6",
    panel="#0e0724ec",
    edge="#54408c",
    accent=MAGENTA,
    on_accent="#1c0420",
    warning="#ff7a8a",
    corner=Corner.CUT,
    radius=12,
)
DISPLAY = Font.CHAKRA_BOLD_ITALIC
SOLID = THEME.opaque_panel
SHADOW = f"{NIGHT}e0"

MARKS = {face: Canvas().fill(PATHS[face]) for face in FACES}
"""The faces' symbols are white, so that an icon can tint them."""


def _with_coin(canvas: Canvas, face: Face, transform: str = "") -> Canvas:
    """Adds a coin that fills a 100-unit square."""
    colors = SIDES[face]
    dark = blended(colors.neon, NIGHT, 0.4)
    metal = Gradient((20, 5), (80, 95), ((0, colors.pale), (0.4, colors.main), (0.75, dark), (1, colors.main)))
    enamel = Gradient((42, 38), (92, 60), ((0, colors.deep), (1, blended(colors.deep, NIGHT, 0.7))), radial=True)
    relief = Gradient((30, 10), (70, 90), ((0, colors.pale), (1, colors.main)))
    canvas.fill(circle(50, 50, 49), metal, transform=transform).fill(circle(50, 50, 41.5), enamel, transform=transform)
    canvas.fill(PATHS[face], f"{NIGHT}a0", transform=f"{transform} translate(16 17) scale(0.7)")
    return canvas.fill(PATHS[face], relief, transform=f"{transform} translate(15 15) scale(0.7)")


MEDALS = {face: _with_coin(Canvas(), face) for face in FACES}
LOGO = _with_coin(_with_coin(Canvas(170, 100), MOON, "translate(70 0)").fill(circle(53, 50, 50), f"{NIGHT}c0"), SUN)
"""The logo is the SUN coin overlapping the MOON coin."""


def card(rect: Rect, color: str, strength: float = 1.0) -> Panel:
    """Returns a dark panel that is tinted with a colour from the top."""
    return Panel(rect, blended(THEME.panel, color, 0.2 * strength), faded(color, 0.25 + 0.5 * strength), THEME.panel)
