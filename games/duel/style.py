"""The colours and the SUN and MOON symbols that the scene and the HUD share. Paths fill a 100-unit square."""

import math
from typing import NamedTuple

from cabinet.contract.intents import Point
from cabinet.gfx.canvas import circle
from games.duel.rules import MOON, SUN


class Colors(NamedTuple):
    pale: str
    main: str
    neon: str
    deep: str


SIDES = {
    SUN: Colors(pale="#fff0b8", main="#ffbe3c", neon="#ff8a1e", deep="#7a1c10"),
    MOON: Colors(pale="#e6f6ff", main="#7fd0ff", neon="#46a8ff", deep="#251f86"),
}
MAGENTA = "#ff48c8"
LILAC = "#c9a2ff"
NIGHT = "#0c0620"


MIDDLE = 50
SUN_DISC_RADIUS = 19.5
RAYS = 8

Stroke = tuple[str, tuple[Point, ...]]
"""A path command, with points measured from the middle."""

SPEAR: tuple[Stroke, ...] = (("M", ((0, -50),)), ("L", ((6.2, -27), (0, -22), (-6.2, -27))))
FLAME: tuple[Stroke, ...] = (
    ("M", ((0, -24),)),
    ("C", ((6.5, -29), (4.5, -33), (2.6, -36))),
    ("C", ((1.4, -38), (1.2, -41), (2.6, -44))),
    ("C", ((-5.5, -39), (-5, -30), (0, -24))),
)
CRESCENT = "M56 4.5A46 46 0 1 0 93.5 65A37.2 37.2 0 0 1 56 4.5Z"
EVENING_STAR = "M75 17Q77 30 90 32Q77 34 75 47Q73 34 60 32Q73 30 75 17Z"


def _turned(shape: tuple[Stroke, ...], turns: float) -> str:
    cos, sin = math.cos(math.tau * turns), math.sin(math.tau * turns)
    commands = (
        command + " ".join(f"{MIDDLE + x * cos - y * sin:.2f} {MIDDLE + x * sin + y * cos:.2f}" for x, y in points)
        for command, points in shape
    )
    return "".join(commands) + "Z"


_CORONA = "".join(_turned(SPEAR, ray / RAYS) + _turned(FLAME, (ray + 0.5) / RAYS) for ray in range(RAYS))

PATHS = {SUN: circle(MIDDLE, MIDDLE, SUN_DISC_RADIUS) + _CORONA, MOON: CRESCENT + EVENING_STAR}
