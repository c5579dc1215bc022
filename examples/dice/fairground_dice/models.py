"""The die and the tray, built from ready-made shapes."""

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.shapes import box, cylinder, ground, ring, sphere
from cabinet.gfx.space import Floats, place

RED = Finish(light("#d8202c"), gloss=0.85)
IVORY = Finish(light("#fff6e0"), gloss=0.5, glow=0.15)
FELT = Finish(light("#12744a"), gloss=0.0)
WOOD = Finish(light("#4a2414"), gloss=0.6)
BRASS = Finish(light("#e0b050"), gloss=0.8, metal=0.8)
BULB = Finish(light("#ffd890"), glow=3.0)
FLOOR = Finish(light("#201820"), gloss=0.1)

TRAY_RADIUS, RAIL_RADIUS = 2.1, 0.2
BULBS = 28
PIP_SPACING, PIP_SCALE = 0.24, (0.09, 0.012, 0.09)
CENTRE, DIAGONAL, OTHER_DIAGONAL, EDGES = [(0, 0)], [(-1, -1), (1, 1)], [(-1, 1), (1, -1)], [(-1, 0), (1, 0)]
CORNERS = DIAGONAL + OTHER_DIAGONAL
PIPS = {1: CENTRE, 2: DIAGONAL, 3: DIAGONAL + CENTRE, 4: CORNERS, 5: CORNERS + CENTRE, 6: CORNERS + EDGES}
FACE_UP = {
    1: place(),
    2: place(pitch=90),
    3: place(roll=90),
    4: place(roll=-90),
    5: place(pitch=-90),
    6: place(pitch=180),
}
"""The turn that brings each face to the top."""


def die() -> Mesh:
    """One unit wide, and centred on the origin."""
    pip = sphere(sides=16).painted(IVORY)
    pips = [
        pip.moved(place((x * PIP_SPACING, 0.5, z * PIP_SPACING), scale=PIP_SCALE)).moved(glm.inverse(FACE_UP[face]))
        for face, spots in PIPS.items()
        for x, z in spots
    ]
    return merge(box((1, 1, 1), bevel=0.1).painted(RED), *pips)


def bulb_positions() -> Floats:
    angles = np.linspace(0, 2 * np.pi, BULBS, endpoint=False)
    return np.column_stack([TRAY_RADIUS * np.sin(angles), np.full(BULBS, RAIL_RADIUS), TRAY_RADIUS * np.cos(angles)])


def tray() -> Mesh:
    """The felt lies at a height of 0."""
    bulb = sphere(0.05, sides=10).painted(BULB)
    return merge(
        cylinder(TRAY_RADIUS, 0.4, bevel=0.02, sides=64).painted(FELT).moved(place((0, -0.2, 0))),
        ring(TRAY_RADIUS, RAIL_RADIUS, sides=96).painted(WOOD),
        ring(TRAY_RADIUS - 2 * RAIL_RADIUS, 0.02, sides=96).painted(BRASS),
        ground(80, 80).painted(FLOOR).moved(place((0, -0.3, 0))),
        *(bulb.moved(place(tuple(position))) for position in bulb_positions()),
    )
