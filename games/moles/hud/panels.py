"""The HUD's panels: night-blue boards with gilt edges, some under striped awnings."""

from functools import lru_cache

from cabinet.gfx.canvas import Canvas, Gradient
from cabinet.gfx.layout import Rect
from cabinet.ui.widgets import CLEAR, Icon, Line, Panel, Widget
from games.moles.hud.theme import CREAM, GOLD, SHADOW

AWNING_HEIGHT = 44
AWNING_OVERHANG = 7
STRIPE_WIDTH = 33
NARROW_STRIPE_WIDTH = 27.8
LEANS = 9
CLOTHS = (("#a8161a", "#f4483a", "#d0221f"), ("#cdb58c", "#fffaf0", "#ecd8b0"))
"""The colours of the red and the cream cloth: in shade, in light, and at the hem."""
UNDER_AWNING = 40
"""How far below a panel's top its content may start."""
VALANCE_STRIPE = (28, 36)
UNDER_VALANCE = 32
CLOTH = Gradient((0, 0), (0, 20), ((0, "#a8a8a8"), (1, "#ffffff")))
SCALLOP = "M0 17H28V19A14 12 0 0 1 0 19Z"
VALANCE = Canvas(*VALANCE_STRIPE).fill(SCALLOP, "#00000070", transform="translate(0 4)").fill(SCALLOP, "#e0e0e0")
VALANCE.fill("M0 0H28V18H0Z", CLOTH)


@lru_cache(maxsize=32)
def tag(rect: Rect, edge: str = "#c9973c") -> tuple[Widget, ...]:
    return Panel(rect.moved(dy=4), SHADOW, CLEAR, blur=8), Panel(rect, "#262064f8", edge, "#120f38f8")


def _stripe(width: float, lean: int, cloth: int) -> Canvas:
    """Draws one stripe of an awning, with room on each side for its top to lean toward the middle."""
    (dark, bright, hem), left, right = CLOTHS[cloth], AWNING_OVERHANG, AWNING_OVERHANG + width
    top = left + AWNING_OVERHANG * (1 - 2 * lean / LEANS)
    scallop = f"M{left} 22H{right}V25A{width / 2} 14 0 0 1 {left} 25Z"
    canvas = Canvas(right + AWNING_OVERHANG, AWNING_HEIGHT)
    canvas.fill(scallop, "#00000070", transform="translate(0 4)").fill(scallop, hem)
    slope = f"M{top} 3H{top + width + (0.6 if lean < LEANS - 1 else -1.5)}L{right + 0.6} 23H{left}Z"
    return canvas.fill(slope, Gradient((0, 3), (0, 23), ((0, dark), (1, bright))))


STRIPES = [[_stripe(STRIPE_WIDTH, lean, cloth) for cloth in range(len(CLOTHS))] for lean in range(LEANS)]
"""Awnings of any width are put together from these stripes, so that none is rasterised during a round."""
NARROW_STRIPES = [_stripe(NARROW_STRIPE_WIDTH, lean, lean % 2) for lean in range(LEANS)]


@lru_cache(maxsize=16)
def awning_panel(rect: Rect) -> tuple[Widget, ...]:
    awning = Rect(rect.x - AWNING_OVERHANG, rect.y - 6, rect.w + 2 * AWNING_OVERHANG, AWNING_HEIGHT)
    count = round(awning.w / STRIPE_WIDTH) | 1
    if count == LEANS and awning.w / count < (STRIPE_WIDTH + NARROW_STRIPE_WIDTH) / 2:
        width, canvases = NARROW_STRIPE_WIDTH, NARROW_STRIPES
    else:
        width, canvases = STRIPE_WIDTH, [STRIPES[int((n + 0.5) * LEANS / count)][n % 2] for n in range(count)]
    areas = [place.inset(-AWNING_OVERHANG * place.w / width, 0) for place in awning.columns(*[None] * count)]
    stripes = map(Icon, areas, canvases)
    return *tag(rect), *stripes, Panel(Rect(rect.x - 2.5, awning.y + 0.5, rect.w + 5, 5), GOLD, CLEAR)


def under_awning(panel: Rect, padding: float) -> Rect:
    return Rect.between(panel.x + padding, panel.y + UNDER_AWNING + 10, panel.right - padding, panel.bottom - padding)


@lru_cache(maxsize=16)
def valance_panel(rect: Rect, color: str) -> tuple[Widget, ...]:
    """Draws a panel under a shallow valance, which is striped in the given colour."""
    cloth = Rect(rect.x - 4, rect.y - 4, rect.w + 8, VALANCE_STRIPE[1])
    stripes = cloth.columns(*[None] * (round(cloth.w / VALANCE_STRIPE[0]) | 1))
    icons = [Icon(stripe.inset(-0.4, 0), VALANCE, (color, CREAM)[number % 2]) for number, stripe in enumerate(stripes)]
    return *tag(rect), *icons, Line((cloth.x, cloth.y), (cloth.right, cloth.y), GOLD, 5)
