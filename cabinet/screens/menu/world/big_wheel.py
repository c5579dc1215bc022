"""The big wheel, far behind the booths."""

from itertools import cycle

import numpy as np

from cabinet.gfx import shapes
from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw
from cabinet.gfx.space import ORIGIN, Floats, place
from cabinet.gfx.sprites import halos
from cabinet.screens.menu.world.materials import BULB

HUB, RADIUS, SPOKES = (-15.5, 8.2, -24.0), 7.2, 16
BULBS_BETWEEN_SPOKES = 4
HOOPS = (1, 0.86, 0.45)
SPOKE_BULBS = np.linspace(0.12, 0.86, 9)
"""The hoops and the spokes' bulbs are placed by shares of the wheel's radius."""
STRUT_RADIUS, LEG_RADIUS, LEG_SPREAD = 0.06, 0.16, 3.4
STEEL = Finish(light("#b0a0e0"), glow=0.3)
COLORS = (light("#ff5fb4"), light("#6fd0ff"), BULB)
CABIN_PROFILE, CABIN_GLOW = ((0, -1.1), (0.45, -1.05), (0.55, -0.6), (0.5, -0.3), (0, 0)), 0.5
BULB_RADIUS, BULB_STRENGTH, BULB_STANDOFF = 0.22, 1.9, (0, 0, 0.4)


def wheel_mesh() -> Mesh:
    rim = _rim()
    tips = rim[:-1:BULBS_BETWEEN_SPOKES]
    struts = [*(rim * share for share in HOOPS), *(np.array([ORIGIN, tip]) for tip in tips)]
    steel = [shapes.tube(path, STRUT_RADIUS, sides=4) for path in struts]
    steel += [shapes.tube([ORIGIN, (side * LEG_SPREAD, -HUB[1], 0)], LEG_RADIUS, sides=6) for side in (-1, 1)]
    cabin = shapes.lathe(CABIN_PROFILE, sides=8)
    cabins = [
        cabin.painted(Finish(color, glow=CABIN_GLOW)).moved(place(tuple(tip)))
        for tip, color in zip(tips, cycle(COLORS))
    ]
    return merge(merge(*steel).painted(STEEL), *cabins).moved(place(HUB))


def wheel_lights() -> Draw:
    rim = _rim()
    spokes = (rim[:-1:BULBS_BETWEEN_SPOKES, None] * SPOKE_BULBS[:, None]).reshape(-1, 3)
    colors = [COLORS[number // len(SPOKE_BULBS) % 2] for number in range(len(spokes))] + [BULB] * len(rim)
    return halos(np.concatenate([spokes, rim]) + HUB + BULB_STANDOFF, BULB_RADIUS, np.array(colors) * BULB_STRENGTH)


def _rim() -> Floats:
    turns = np.linspace(0, 2 * np.pi, BULBS_BETWEEN_SPOKES * SPOKES + 1)
    return np.column_stack([RADIUS * np.cos(turns), RADIUS * np.sin(turns), np.zeros_like(turns)])
