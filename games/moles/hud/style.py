"""The look of a fairground stall: night-blue boards with gilt edges, under red and cream awnings."""

from functools import cache, lru_cache

from cabinet.gfx.canvas import Canvas, Gradient
from cabinet.ui.layout import Rect
from cabinet.ui.parts import seal_text
from cabinet.ui.theme import Corner, Font, Theme
from cabinet.ui.widgets import CLEAR, Group, Icon, Label, Line, Panel, Widget
from games.moles.view import MoleView

CREAM = "#fff4dc"
GOLD = "#ffc93c"
RED = "#e5342b"
CORAL = "#ff8a78"
LIME = "#a6ec5a"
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

AWNING_HEIGHT = 44
AWNING_OVERHANG = 7
STRIPE_WIDTH = 33
UNDER_AWNING = 40
"""How far below a stall's top its content may start."""
VALANCE_STRIPE = (28, 36)
UNDER_VALANCE = 32
CLOTH = Gradient((0, 0), (0, 20), ((0, "#a8a8a8"), (1, "#ffffff")))
SCALLOP = "M0 17H28V19A14 12 0 0 1 0 19Z"
VALANCE = Canvas(*VALANCE_STRIPE).fill(SCALLOP, "#00000070", transform="translate(0 4)").fill(SCALLOP, "#e0e0e0")
VALANCE.fill("M0 0H28V18H0Z", CLOTH)


@lru_cache(maxsize=32)
def tag(rect: Rect, edge: str = "#c9973c") -> tuple[Widget, ...]:
    return Panel(rect.moved(dy=4), SHADOW, CLEAR, blur=8), Panel(rect, "#262064f8", edge, "#120f38f8")


@cache
def _awning(width: float) -> Canvas:
    stripes = round(width / STRIPE_WIDTH) | 1
    canvas, step, top_step = Canvas(width, AWNING_HEIGHT), width / stripes, (width - 2 * AWNING_OVERHANG) / stripes
    cloths = (("#a8161a", "#f4483a", "#d0221f"), ("#cdb58c", "#fffaf0", "#ecd8b0"))
    for stripe in range(stripes):
        x, top_x, (dark, bright, hem) = stripe * step, AWNING_OVERHANG + stripe * top_step, cloths[stripe % 2]
        scallop = f"M{x} 22H{x + step}V25A{step / 2} 14 0 0 1 {x} 25Z"
        canvas.fill(scallop, "#00000070", transform="translate(0 4)").fill(scallop, hem)
        slope = f"M{top_x} 3H{top_x + top_step + 0.4}L{x + step + 0.4} 23H{x}Z"
        canvas.fill(slope, Gradient((0, 3), (0, 23), ((0, dark), (1, bright))))
    return canvas.stroke(f"M{AWNING_OVERHANG} 3H{width - AWNING_OVERHANG}", 5, GOLD)


@lru_cache(maxsize=16)
def stall(rect: Rect) -> tuple[Widget, ...]:
    awning = Rect(rect.x - AWNING_OVERHANG, rect.y - 6, round(rect.w + 2 * AWNING_OVERHANG), AWNING_HEIGHT)
    return *tag(rect), Icon(awning, _awning(awning.w))


@lru_cache(maxsize=16)
def booth(rect: Rect, color: str) -> tuple[Widget, ...]:
    """A stall with a shallow valance, striped in any colour."""
    cloth = Rect(rect.x - 4, rect.y - 4, rect.w + 8, VALANCE_STRIPE[1])
    stripes = cloth.columns(*[None] * (round(cloth.w / VALANCE_STRIPE[0]) | 1))
    icons = [Icon(stripe.inset(-0.4, 0), VALANCE, (color, CREAM)[number % 2]) for number, stripe in enumerate(stripes)]
    return *tag(rect), *icons, Line((cloth.x, cloth.y), (cloth.right, cloth.y), GOLD, 5)


def seal(view: MoleView, rect: Rect) -> list[Widget]:
    """In the Golden Rush its sign stands where the seal was."""
    return (
        [] if view.golden else [_seal(rect, "Practice: nothing staked" if view.practice else seal_text(view.promise))]
    )


@lru_cache(maxsize=8)
def _seal(rect: Rect, words: str) -> Group:
    return Group((Panel(rect, THEME.panel, THEME.edge, edge_width=1), Label(rect.inset(8, 0), words, 16, THEME.dim)))


def shout(rect: Rect, text: str, size: float, color: str = CREAM, color_end: str = GOLD) -> Label:
    """Large outlined words that stand over the scene with no board behind them."""
    return Label(rect, text, size, color, color_end=color_end, outline=OUTLINE, halo=SHADOW)
