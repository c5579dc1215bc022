"""The card's paper, and its stamps and stars: empty, landing or earned."""

from cabinet.contract.card import STAMP, Mark
from cabinet.gfx.canvas import Canvas, Gradient, circle, polar, polygon, star
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import ease_in, ease_out, lerp, progress, wobble
from cabinet.screens.card.view import CardBooth
from cabinet.ui.theme import Corner, blended, faded
from cabinet.ui.widgets import CLEAR, Group, Icon, Panel, Widget

PAPER, PAPER_SHADE, RULE = "#fff4d8", "#f0d49c", "#b3202f"
INK, EMPTY = "#3a1410", "#a07f52"
RED_INK = "#780c18"
"""It is dark enough for high contrast to turn it black, as it does the plain ink."""
GOLD, GOLD_EDGE = "#ffc21e", "#8a4a08"
PAPER_RADIUS, RULE_INSET = 12, 5

FALL_MS, LANDING_MS = 170, 560
"""A mark falls onto the card, and then throws sparks until it has landed."""
FALL_ZOOM, STAMP_TILT = 4.0, -10
SPARKS, SPARK_REACH, SPARK_SHARE = 8, 1.5, 0.34
SYMBOL_INSET = 0.24
MIDDLE = (50, 50)

STAR_PATH = star(50, 54, 46, 23, 5)
GILT = Gradient((30, 10), (65, 95), ((0, "#fff3a8"), (0.45, GOLD), (1, "#f08a10")))
STAR = Canvas().stroke(STAR_PATH, 8, GOLD_EDGE).fill(STAR_PATH, GILT)
STAR.fill(polygon((50, 12), (50, 54), (37, 36)), "#ffffff70")
EMPTY_STAR = Canvas().fill(STAR_PATH, faded(EMPTY, 0.16)).stroke(STAR_PATH, 5, EMPTY)
RING = Canvas().stroke(circle(50, 50, 44), 4)
SPARK = Canvas().fill(star(50, 50, 50, 13, 4))
ROSETTE = Canvas().fill(star(50, 50, 50, 44, 22), Gradient((25, 0), (75, 100), ((0, "#ffffff"), (1, "#b4b4b4"))))
ROSETTE.stroke(star(50, 50, 49, 43, 22), 1.8, "#606060").fill(circle(50, 50, 37), "#585858")
ROSETTE.stroke(circle(50, 50, 33.5), 1.6, "#e0e0e0")
EMPTY_ROSETTE = Canvas().fill(circle(50, 50, 44), faded(EMPTY, 0.12))
for _degrees in range(0, 360, 20):
    EMPTY_ROSETTE.stroke(polygon(polar(MIDDLE, 45, _degrees), polar(MIDDLE, 45, _degrees + 9)), 3.5, EMPTY)


def paper(rect: Rect) -> tuple[Widget, ...]:
    return (
        Panel(rect.moved(dy=4), "#000000a0", CLEAR, radius=PAPER_RADIUS, blur=12),
        Panel(rect, PAPER, "#fffdf4", PAPER_SHADE, radius=PAPER_RADIUS, corner=Corner.CUT, edge_width=1),
        Panel(rect.inset(RULE_INSET), CLEAR, RULE, radius=PAPER_RADIUS - 3, corner=Corner.CUT, edge_width=2),
    )


def mark_picture(rect: Rect, booth: CardBooth, mark: Mark, *, earned: bool) -> tuple[Widget, ...]:
    if earned:
        return _earned(rect, booth, mark)
    if mark.number == STAMP:
        return Icon(rect, EMPTY_ROSETTE), Icon(rect.inset(rect.w * SYMBOL_INSET), booth.symbol, faded(EMPTY, 0.8))
    return (Icon(rect, EMPTY_STAR),)


def landing_picture(rect: Rect, booth: CardBooth, mark: Mark, ms: float) -> Group:
    """It is made of zooming groups, so under reduced motion the mark only fades in."""
    fallen, after = ease_in(ms / FALL_MS), progress(ms, FALL_MS, LANDING_MS)
    zoom = lerp(FALL_ZOOM, 1, fallen) - 0.25 * wobble((ms - FALL_MS) / 1000, 5, 0.07)
    falling = Group(_earned(rect, booth, mark), opacity=progress(ms, 0, FALL_MS / 2), zoom=zoom, pivot=rect.centre)
    if not 0 < after < 1:
        return falling
    color, side = booth.color if mark.number == STAMP else GOLD, rect.w * SPARK_SHARE
    burst: list[Widget] = [Icon(rect, RING, color)]
    for spark in range(SPARKS):
        at = polar(rect.centre, rect.w * 0.56, 360 * spark / SPARKS)
        burst.append(Icon(Rect.around(at, side, side), SPARK, blended(color, RULE, 0.5 * (spark % 2))))
    spreading = Group(tuple(burst), opacity=1 - after**2, zoom=1 + SPARK_REACH * ease_out(after), pivot=rect.centre)
    return Group((spreading, falling))


def _earned(rect: Rect, booth: CardBooth, mark: Mark) -> tuple[Widget, ...]:
    if mark.number != STAMP:
        return (Icon(rect, STAR),)
    symbol = Icon(rect.inset(rect.w * SYMBOL_INSET), booth.symbol, blended(booth.color, "#ffffff", 0.85), STAMP_TILT)
    return Icon(rect, ROSETTE, booth.color), symbol
