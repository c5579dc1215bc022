"""Everything in the scene that follows the collapse factor, and nothing else."""

from typing import NamedTuple

from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.motion import lerp
from games.tower.style import HOT_AMBER, heat, risk_ink

SWAY = (0.0, 0.34)
RING_GLOW = (1.8, 4.0)
LAMP_GLOW = (2.5, 8.0)
VIGNETTE = (0.35, 0.85)
VIGNETTE_EMBER = 0.05
DUST_PER_SECOND = (0.0, 22.0)


class Mood(NamedTuple):
    heat: float
    sway: float
    """How far the top of the tower swings."""
    ring: RGB
    lamp: RGB
    vignette: float
    vignette_color: RGB
    dust: float
    """Trickles a second."""


def mood_for(collapse_factor: float) -> Mood:
    warmth, ink = heat(collapse_factor), light(risk_ink(collapse_factor))
    return Mood(
        heat=warmth,
        sway=lerp(*SWAY, warmth),
        ring=scaled(ink, lerp(*RING_GLOW, warmth)),
        lamp=scaled(ink, lerp(*LAMP_GLOW, warmth)),
        vignette=lerp(*VIGNETTE, warmth),
        vignette_color=light(HOT_AMBER, VIGNETTE_EMBER * collapse_factor),
        dust=lerp(*DUST_PER_SECOND, warmth),
    )
