"""The picture of the crowd's figures. Each part of a figure is shaded as if it were round."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture, blurred

CELL = (60, 100)
CELL_PIXELS = 54
ROUNDING_PIXELS, LIGHT_DROP_PIXELS = 2.4, 2
ARM_WIDTH, HAND_RADIUS = 7, 4

Arm = tuple[int, int, int, int]
"""The elbow's x and y, and then the hand's, for the arm on the left."""
DOWN, HIP, CLAP = (13, 64, 15, 80), (9, 63, 19, 73), (13, 65, 27, 57)
FIST, HIGH, WIDE, OVER = (9, 44, 11, 29), (14, 33, 14, 17), (10, 37, 6, 22), (11, 33, 21, 17)

SLIM = "M19 54Q19 45 26 44H34Q41 45 41 54L39 76L41 100H19L21 76Z"
BROAD = "M14 55Q14 44 24 43H36Q46 44 46 55L42 78L43 100H17L18 78Z"
STOUT = "M17 54Q18 45 25 44H35Q42 45 43 54Q49 72 44 84V100H16V84Q11 72 17 54Z"

CROPPED = "M21.5 32Q20 22 30 22Q40 22 38.5 32Q36 27 30 27Q24 27 21.5 32Z"
LONG = "M19 48Q17 21 30 21.5Q43 21 41 48L36 46Q39 31 32 27Q22 31 24 46Z"
CURLS = "M21 36Q13 30 19 23Q21 15 30 16Q39 15 41 23Q47 30 39 36Q38 27 30 27Q22 27 21 36Z"
SPIKES = "M21.5 32L19 21L25 24L29 15L33 23L41 20L38.5 32Q30 24 21.5 32Z"
BUN = CROPPED + circle(30, 19, 4.5)
CAP = "M21 29Q21 20 30 20Q39 20 39 28L46 29.5V31.5H21Z"

STICK = "M-1.7 0L-4.5 -15H-1L1.7 0Z"
PENNANT = "M-1 0V-16L19 -12L1 -6V0Z"


class Figure(NamedTuple):
    torso: str
    hair: str
    resting: tuple[Arm, Arm]
    cheering: tuple[Arm, Arm]
    holds: str = ""
    """This glows in the left hand whenever that hand is raised."""


FIGURES = (
    Figure(SLIM, LONG, (DOWN, DOWN), (WIDE, WIDE)),
    Figure(BROAD, CROPPED, (CLAP, CLAP), (HIGH, HIGH), PENNANT),
    Figure(STOUT, CAP, (HIP, FIST), (FIST, HIGH)),
    Figure(SLIM, CURLS, (DOWN, CLAP), (OVER, OVER)),
    Figure(SLIM, BUN, (HIGH, DOWN), (HIGH, WIDE), STICK),
    Figure(BROAD, SPIKES, (HIP, HIP), (FIST, FIST), STICK),
    Figure(STOUT, "", (CLAP, CLAP), (WIDE, HIGH)),
    Figure(SLIM, CAP, (DOWN, HIP), (HIGH, FIST), PENNANT),
    Figure(STOUT, LONG, (FIST, DOWN), (FIST, WIDE), STICK),
    Figure(BROAD, CURLS, (DOWN, DOWN), (HIGH, OVER)),
    Figure(SLIM, SPIKES, (CLAP, HIP), (WIDE, FIST)),
    Figure(STOUT, BUN, (DOWN, DOWN), (HIGH, HIGH)),
)
"""shaders/duel/crowd.vert must be told how many there are."""

PARTS = {"torso": (1.0, 0), "sleeves": (1.0, 0), "skin": (1.0, 1), "hair": (0.3, 0)}
"""Parts are painted in this order. Each has a brightness, and then 1 for skin or 0 for anything else."""


def _canvases() -> dict[str, Canvas]:
    canvases = {part: Canvas(CELL[0] * len(FIGURES), CELL[1] * 2) for part in (*PARTS, "held")}
    for column, figure in enumerate(FIGURES):
        for row, arms in enumerate((figure.resting, figure.cheering)):
            cell = f"translate({column * CELL[0]} {row * CELL[1]})"
            canvases["torso"].fill(figure.torso, transform=cell)
            canvases["skin"].fill(circle(30, 33, 8.6), transform=cell).stroke("M30 38V43", 6, transform=cell)
            canvases["hair"].fill(figure.hair, transform=cell)
            mirrored = f"{cell} translate({CELL[0]} 0) scale(-1 1)"
            for (elbow_x, elbow_y, x, y), side in zip(arms, (cell, mirrored), strict=True):
                canvases["sleeves"].stroke(f"M20 50L{elbow_x} {elbow_y}L{x} {y}", ARM_WIDTH, transform=side)
                canvases["skin"].fill(circle(x, y, HAND_RADIUS), transform=side)
            if arms[0] in (FIST, HIGH):
                canvases["held"].fill(figure.holds, transform=f"{cell} translate({arms[0][2]} {arms[0][3]})")
    return canvases


def _rounded(cover: Floats) -> Floats:
    """Lights a shape from above, as if it were inflated."""
    height = blurred(cover, ROUNDING_PIXELS)
    shade: Floats = 0.55 * height**2 + 1.1 * (height - np.roll(height, LIGHT_DROP_PIXELS, axis=0))
    return shade.clip(0.04, 1)


@cache
def spectators() -> Texture:
    """Resting figures lie above cheering ones. The channels are lit clothes, lit skin, what glows, and the outline."""
    masks = {part: canvas.mask(CELL_PIXELS * len(FIGURES)) for part, canvas in _canvases().items()}
    clothes, skin, outline = np.zeros((3, *masks["held"].shape))
    for part, (brightness, is_skin) in PARTS.items():
        cover = masks[part]
        lit, kept = _rounded(cover) * cover * brightness, 1 - cover
        clothes, skin = clothes * kept + lit * (1 - is_skin), skin * kept + lit * is_skin
        outline = np.maximum(outline, cover)
    return Texture.of(clothes, skin, masks["held"], np.maximum(outline, masks["held"]))
