"""Balls, flares and rings of light that face the viewer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cabinet.gfx.color import RGB
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import INSTANCE_FLOATS, Vector


class Glow(NamedTuple):
    at: Vector
    radius: float
    color: RGB
    flare: float = 0.0
    """This is the strength of a cross of rays."""
    ring: float = 0.0
    """At 1, all the light moves out into a ring."""


def glow_prop(blend: Blend) -> Prop:
    return Prop(card(), Material("duel/glow.frag", "billboard.vert", blend=blend))


def glows_draw(prop: Prop, glows: Sequence[Glow]) -> Draw:
    rows = [
        (radius, 0, 0, 0, 0, radius, 0, 0, 0, 0, radius, 0, *at, 1, *color, 0, flare, ring, 0, 0)
        for at, radius, color, flare, ring in glows
    ]
    return prop.many(np.array(rows, np.float32).reshape(-1, INSTANCE_FLOATS))
