"""Maps the collapse factor to the scene's sway, light and dust."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.gfx.color import RGB, deepened, light, mixed, scaled
from cabinet.gfx.motion import lerp
from games.tower.style import HOT_AMBER, NAVY, heat, risk_ink

SWAY = (0.0, 0.34)
RING_GLOW = (1.5, 2.6)
LAMP_GLOW = (2.5, 8.0)
STRAIN, STRAIN_GLOW = "#ff8c14", 2.0
SATURATION_POWER = 1.25
VIGNETTE = (0.25, 0.95)
VIGNETTE_EMBER = 0.022
DUST_PER_SECOND = (0.0, 16.0)


class RiskStyle(NamedTuple):
    sway: float
    """The top of the tower swings this far."""
    ring: RGB
    lamp: RGB
    strain: RGB
    """This colour glows in the tower's gaps."""
    vignette: float
    vignette_color: RGB
    dust: float


@lru_cache(maxsize=2)
def risk_style(collapse_factor: float) -> RiskStyle:
    warmth = heat(collapse_factor)
    # A bright light pales as it is tone-mapped, so it starts from a deeper colour than the HUD's.
    ink = deepened(light(risk_ink(collapse_factor)), SATURATION_POWER)
    return RiskStyle(
        sway=lerp(*SWAY, warmth),
        ring=scaled(ink, lerp(*RING_GLOW, warmth)),
        lamp=scaled(ink, lerp(*LAMP_GLOW, warmth)),
        strain=light(STRAIN, STRAIN_GLOW * warmth),
        vignette=lerp(*VIGNETTE, warmth),
        vignette_color=mixed(light(NAVY, 0.6), light(HOT_AMBER, VIGNETTE_EMBER), collapse_factor**2),
        dust=lerp(*DUST_PER_SECOND, warmth),
    )
