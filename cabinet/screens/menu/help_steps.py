"""The three pictures that explain the cabinet, in the menu's Help and in attract mode."""

from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS, NEW_WALLET, chip_text
from cabinet.gfx.canvas import Canvas, Gradient, circle, polar, polygon, star
from cabinet.language import marked
from cabinet.presentation import HelpStep
from cabinet.screens.card.marks import EMPTY, GILT, GOLD, GOLD_EDGE, PAPER, PAPER_SHADE, RULE
from cabinet.ui.parts import CHIP_COLORS
from cabinet.ui.theme import blended

CREAM, BRASS = "#f6e8d0", "#f0b050"
BOOTH_COLORS = ("#ff48c8", "#ffb52e", "#38c8ff")
AWNING_STRIPES, CHIP_SPOTS, FIREWORK_RAYS = 6, 6, 12
CHIP_THICKNESS = 6
RECESS = Gradient((50, 36), (50, 76), ((0, "#1a0c30"), (1, "#5a2a78")))


def _booth(canvas: Canvas, color: str, at: str) -> None:
    canvas.fill("M16 36H84V76H16Z", RECESS, transform=at).fill(star(50, 61, 13, 5.6, 5), GILT, transform=at)
    canvas.stroke("M16 40V75M84 40V75", 4, CREAM, transform=at)
    for stripe in range(AWNING_STRIPES):
        paint = CREAM if stripe % 2 else color
        top, hem, foot = 20 + 10 * stripe, 5 + 15 * stripe, 14 + 12 * stripe
        canvas.fill(f"M{top} 16H{top + 10}L{hem + 15} 37A7.5 7.5 0 0 1 {hem} 37Z", paint, transform=at)
        canvas.fill(f"M{foot} 77h12V94h-12Z", paint, transform=at)
    canvas.stroke("M50 15V3", 1.6, BRASS, transform=at).fill("M50 2L63 6.5L50 11Z", color, transform=at)
    canvas.stroke("M19 16H81M10 76H90M12 94H88", 3.4, BRASS, transform=at)


def _booths() -> Canvas:
    canvas = Canvas(150, 100)
    _booth(canvas, BOOTH_COLORS[0], "translate(-1 36) scale(0.5)")
    _booth(canvas, BOOTH_COLORS[2], "translate(101 36) scale(0.5)")
    _booth(canvas, "#d42a40", "translate(31 8) scale(0.88)")
    return canvas


def _chip(canvas: Canvas, x: float, y: float, color: str, turn: float) -> None:
    """Draws a chip that lies flat, seen from a little above."""
    edge = f"M{x - 24} {y}v{CHIP_THICKNESS}a24 11 0 0 0 48 0v-{CHIP_THICKNESS}Z"
    canvas.fill(edge, blended(color, "#000000", 0.35))
    flat = f"translate({x} {y}) scale(1 0.46)"
    canvas.fill(circle(0, 0, 24), blended(color, "#ffffff", 0.15), transform=flat)
    for spot in range(CHIP_SPOTS):
        canvas.fill("M-3.5 -24H3.5L2.8 -18H-2.8Z", CREAM, transform=f"{flat} rotate({turn + 360 * spot / CHIP_SPOTS})")
    canvas.stroke(circle(0, 0, 15), 1.4, CREAM, transform=flat)


def _chips() -> Canvas:
    canvas = Canvas(150, 100)
    for chip, x, foot, count in ((CHIPS[2], 88, 58, 7), (CHIPS[0], 42, 68, 5), (CHIPS[1], 102, 80, 3)):
        for level in range(count):
            _chip(canvas, x + level % 2 * 1.5, foot - level * (CHIP_THICKNESS + 0.6), CHIP_COLORS[chip], 25 * level)
    return canvas


def _firework(canvas: Canvas, centre: tuple[float, float], radius: float, color: str) -> None:
    for degrees in range(0, 360, 360 // FIREWORK_RAYS):
        canvas.stroke(polygon(polar(centre, radius * 0.35, degrees), polar(centre, radius * 0.8, degrees)), 1.6, color)
        canvas.fill(circle(*polar(centre, radius, degrees), 1.3), blended(color, "#ffffff", 0.6))


def _card() -> Canvas:
    canvas, tilt = Canvas(150, 100), "rotate(-5 75 66)"
    for centre, radius, color in zip(((36, 26), (80, 19), (124, 25)), (18, 17, 21), BOOTH_COLORS, strict=True):
        _firework(canvas, centre, radius, color)
    outline = polygon((22, 40), (128, 40), (133, 45), (133, 88), (128, 93), (22, 93), (17, 88), (17, 45))
    canvas.fill(outline, Gradient((0, 40), (0, 93), ((0, PAPER), (1, PAPER_SHADE))), transform=tilt)
    canvas.stroke("M21 44H129V89H21Z", 1.1, RULE, transform=tilt)
    for number, color in enumerate(BOOTH_COLORS):
        x = 40 + 35 * number
        canvas.fill(star(x, 61, 13, 11.4, 18), color, transform=tilt)
        canvas.fill(circle(x, 61, 9.4), blended(color, "#000000", 0.75), transform=tilt)
        canvas.stroke(f"M{x - 4.5} 61.5l3.2 3.2l6 -7", 2.2, "#ffffff", transform=tilt)
        for place in range(3):
            path, missing = star(x + 10.5 * (place - 1), 81, 5, 2.4, 5), number == place == 2
            canvas.stroke(path, 1, EMPTY if missing else GOLD_EDGE, transform=tilt)
            canvas.fill(path, PAPER if missing else GOLD, transform=tilt)
    return canvas


STEPS = (
    HelpStep(
        _booths(),
        marked("Pick a booth"),
        marked("You start with {amount} credits of play money.", amount=lambda: chip_text(NEW_WALLET)),
        (Verb.PRESS,),
    ),
    HelpStep(
        _chips(),
        marked("Place a chip"),
        marked("You always see what it pays before you bet."),
        (Verb.CHIP_DOWN, Verb.CHIP_UP),
    ),
    HelpStep(_card(), marked("Fill your card"), marked("Earn every stamp and star to set off the fireworks.")),
)
