"""What the scene and the HUD share: the blueprint's colours, its grid, and the colour of each risk."""

import math
from functools import lru_cache
from itertools import pairwise

from cabinet.ui.theme import blended

NAVY = "#061229"
STEEL = "#16365e"
CYAN = "#3fd8ff"
ICE = "#d9f6ff"
AMBER = "#ffb52e"
HOT_AMBER = "#ff8614"

GRID = 20
"""The side of a grid square, in HUD units. The panels' edges and the floor's lines both follow the grid."""

RISK_RAMP = ((0.0, CYAN), (0.2, CYAN), (0.335, "#6fe2ff"), (0.378, "#ffd06e"), (0.46, AMBER), (1.0, HOT_AMBER))


def heat(collapse_factor: float) -> float:
    """Spreads the low risks over more of the colours, because most pulls are made at a low risk."""
    return math.sqrt(collapse_factor)


@lru_cache(maxsize=256)
def risk_ink(collapse_factor: float) -> str:
    warmth = heat(collapse_factor)
    (low, cool), (high, warm) = next(span for span in pairwise(RISK_RAMP) if warmth <= span[1][0])
    return blended(cool, warm, (warmth - low) / (high - low))[:7]
