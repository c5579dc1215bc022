"""The program's icon: a striped circus tent at night. It needs no window and no GL."""

from itertools import pairwise

import numpy as np
import pygame

from cabinet.gfx.canvas import Canvas, Gradient, circle, star

APP_ID = "fairground"
"""A desktop matches the window to its menu entry by this name."""
DETAILED_FROM = 40
"""Below this many pixels, the icon has wider stripes, and no bulbs or stars."""

# The drawing is 16 units across, so that whole units fall on whole pixels at the smallest size.
SIDE, MIDDLE = 16, 8
FLAG_TOP, PEAK, EAVES, GROUND = 1.2, 4, 9, 14
ROOF_REACH, WALL_REACH = 6.25, 5
SCALLOP_DEPTH = 1.0
FEW_STRIPES, MANY_STRIPES = 5, 7
STARS = ((3.1, 3.4, 0.75), (13.2, 4.6, 0.55), (5.2, 2.1, 0.35), (2.2, 6.1, 0.3), (12.6, 2.2, 0.3))
"""Each is x, y and radius."""

SKY = Gradient((MIDDLE, EAVES), (MIDDLE, -2), ((0, "#8a2f86"), (0.6, "#3a1763"), (1, "#1a0f38")), radial=True)
GOLD = Gradient((0, 0), (0, SIDE), ((0, "#ffe08a"), (0.4, "#ffc24a"), (1, "#d98a24")))
DOORWAY = Gradient((0, EAVES), (0, GROUND), ((0.2, "#ff9d1f"), (1, "#fff0a8")))
LIGHT_ON_GROUND = Gradient((0, 0), (1, 0), ((0.2, "#ffb340c0"), (1, "#ff6a4000")), radial=True)
ROOF_COLORS, WALL_COLORS = ("#f0323f", "#fff6e6"), ("#b81c36", "#e6c9b8")
SHADOW, BULB = "#24082e", "#fffbe0"


def draw_icon(size: int) -> pygame.Surface:
    """Returns a square picture of `size` pixels, with transparent corners."""
    detailed = size >= DETAILED_FROM
    stripes = MANY_STRIPES if detailed else FEW_STRIPES
    canvas = Canvas(SIDE, SIDE).fill(_tile(inset=0), SKY)
    if detailed:
        canvas.stroke(_tile(inset=0.2), 0.4, GOLD)
        for x, y, radius in STARS:
            canvas.fill(star(x, y, radius, radius / 3, 4), BULB)
        canvas.fill(circle(0, 0, 1), LIGHT_ON_GROUND, transform=f"translate({MIDDLE} {GROUND}) scale({ROOF_REACH} 1.3)")
    _draw_walls(canvas, stripes)
    _draw_flag(canvas, pole_width=0.3 if detailed else 0.8)
    _draw_roof(canvas, stripes)
    if detailed:
        _draw_bulbs(canvas, stripes)
    return pygame.image.frombytes(canvas.pixels(size).tobytes(), (size, size), "RGBA")


def _tile(inset: float) -> str:
    radius = 3.4 - inset
    edge, turn = SIDE - 2 * (inset + radius), f"a{radius} {radius} 0 0 1"
    return (
        f"M{inset + radius} {inset}h{edge}{turn} {radius} {radius}v{edge}{turn} {-radius} {radius}"
        f"h{-edge}{turn} {-radius} {-radius}v{-edge}{turn} {radius} {-radius}Z"
    )


def _seams(reach: float, stripes: int) -> list[float]:
    return list(np.linspace(MIDDLE - reach, MIDDLE + reach, stripes + 1))


def _draw_walls(canvas: Canvas, stripes: int) -> None:
    for number, (left, right) in enumerate(pairwise(_seams(WALL_REACH, stripes))):
        canvas.fill(f"M{left} {EAVES}H{right}V{GROUND}H{left}Z", WALL_COLORS[number % 2])
    under_eaves = Gradient((0, EAVES), (0, GROUND), ((0.1, f"{SHADOW}d0"), (0.55, f"{SHADOW}00")))
    canvas.fill(f"M{MIDDLE - WALL_REACH} {EAVES}h{2 * WALL_REACH}V{GROUND}h{-2 * WALL_REACH}Z", under_eaves)
    canvas.fill(_doorway(reach=2.7, top=EAVES), SHADOW).fill(_doorway(reach=2, top=EAVES + SCALLOP_DEPTH), DOORWAY)


def _doorway(reach: float, top: float) -> str:
    """The flaps are tied back, so the opening flares towards the ground."""
    flare, bend = reach / 4, GROUND - 1.2
    return (
        f"M{MIDDLE - reach} {GROUND}Q{MIDDLE - flare} {bend} {MIDDLE} {top}"
        f"Q{MIDDLE + flare} {bend} {MIDDLE + reach} {GROUND}Z"
    )


def _draw_flag(canvas: Canvas, pole_width: float) -> None:
    canvas.stroke(f"M{MIDDLE} {FLAG_TOP + pole_width / 2}V{PEAK + 1}", pole_width, GOLD)
    canvas.fill(f"M{MIDDLE} {FLAG_TOP}q1.6 0 3.4 1.1q-1.8 .2 -3.4 1.1Z", GOLD)


def _draw_roof(canvas: Canvas, stripes: int) -> None:
    """Each stripe sags from the peak to the eaves, and ends in a scallop."""
    sag_height = PEAK + 0.68 * (EAVES - PEAK)
    for number, (left, right) in enumerate(pairwise(_seams(ROOF_REACH, stripes))):
        left_sag, right_sag = (MIDDLE + 0.4 * (x - MIDDLE) for x in (left, right))
        canvas.fill(
            f"M{MIDDLE} {PEAK}Q{left_sag} {sag_height} {left} {EAVES}"
            f"A{(right - left) / 2} {SCALLOP_DEPTH} 0 0 0 {right} {EAVES}Q{right_sag} {sag_height} {MIDDLE} {PEAK}Z",
            ROOF_COLORS[number % 2],
        )


def _draw_bulbs(canvas: Canvas, stripes: int) -> None:
    canvas.stroke(f"M{MIDDLE - ROOF_REACH} {EAVES}h{2 * ROOF_REACH}", 0.28, GOLD)
    for x in _seams(ROOF_REACH, stripes):
        halo = Gradient((x, EAVES), (x + 0.9, EAVES), ((0.2, "#ffc24ae0"), (1, "#ffc24a00")), radial=True)
        canvas.fill(circle(x, EAVES, 0.9), halo).fill(circle(x, EAVES, 0.3), BULB)
