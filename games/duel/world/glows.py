"""Balls, flares and rings of light that face the viewer."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.gfx.color import RGB
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Vector, instances, place

AURA = Prop(card(), Material("duel/glow.frag", "billboard.vert", blend=Blend.OVER))
FLARE = Prop(card(), Material("duel/glow.frag", "billboard.vert", blend=Blend.ON_TOP))


class Glow(NamedTuple):
    at: Vector
    radius: float
    color: RGB
    flare: float = 0.0
    """This is the strength of a cross of rays."""
    ring: float = 0.0
    """At 1, all the light moves out into a ring."""


def glows_draw(prop: Prop, glows: Sequence[Glow]) -> Draw:
    matrices = [place(glow.at, scale=glow.radius) for glow in glows]
    tints = [(*glow.color, 0) for glow in glows]
    return prop.many(instances(matrices, tints, [(glow.flare, glow.ring, 0, 0) for glow in glows]))
