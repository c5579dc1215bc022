"""What stands still around the booths: the sky, the boardwalk, tents and strings of lights."""

import math
from itertools import pairwise

import numpy as np

from cabinet.gfx import shapes
from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.geometry import cylindrical, hanging_line, pennants_along
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Material, Prop
from cabinet.gfx.space import Floats, Triple, instances, place, scatter
from cabinet.gfx.sprites import halos
from cabinet.screens.menu.world.big_wheel import wheel_lights, wheel_mesh
from cabinet.screens.menu.world.materials import BULB, CANVAS, LACQUER, TIMBER

TENTS = (
    ((15.5, 0.0, -19.0), 6.0),
    ((-10.5, 0.0, -7.5), 2.6),
    ((10.8, 0.0, -6.0), 2.3),
    ((-19.0, 0.0, -11.0), 3.2),
    ((21.0, 0.0, -9.0), 3.0),
    ((-3.0, 0.0, -17.0), 3.4),
    ((4.0, 0.0, -14.0), 3.0),
)
"""Each tent has a position and a radius."""
TENT_ROOF = ((1.08, 0.62), (0.6, 0.85), (0.28, 1.12), (0.02, 1.5))
TENT_PROFILE = ((1, 0), (0.97, 0.56), (1.08, 0.52), *TENT_ROOF)
TENT_STRIPES = 20
LIGHT_STRINGS = (
    ((4.9, 6.5, -2.0), (11.5, 6.6, 0.5), (19.0, 7.4, -1.0)),
    ((4.8, 5.1, -2.2), (10.8, 3.6, -6.0), (21.0, 4.6, -9.0)),
    ((0.0, 13.5, -4.0), (9.0, 11.5, -3.0), (19.0, 13.0, -3.0)),
)
"""Each string hangs from these points on the right, and is mirrored on the left."""
SAG = 0.12
BULBS_A_SPAN = 11
PENNANT = ((-0.2, 0, 0), (0, -0.5, 0.05), (0.2, 0, 0))
PENNANT_COLORS = (light("#e8344c"), CANVAS, light("#30a8d8"), light("#ffc040"))
STRING_BULB, BULB_DROP, WIRE_RADIUS = 0.06, 0.07, 0.014
STRING_HALO = (0.45, scaled(BULB, 0.7))
TENT_HALO = (0.12, scaled(BULB, 1.5))
"""Each halo has a radius and a colour."""
TENT_PAINTS = (Finish(scaled(LACQUER, 1.1), 0.1, glow=0.16), Finish(scaled(CANVAS, 0.3), 0.1, glow=0.14))
TENT_PEAK, TENT_DARKENING = Finish(scaled(TIMBER, 0.6)), 0.55
TENT_BULB_STANDOFF, BULBS_UP_A_SEAM = 0.03, 8
BOARDWALK = (160, 120)
MIRRORED_BOOTHS = 3
"""This is the length of the `booths` array in shaders/menu/boardwalk.frag."""


def scenery_draws(booth_places: list[Triple], booth_colors: list[RGB]) -> list[Draw]:
    mirrored = np.zeros((MIRRORED_BOOTHS, 4), np.float32)
    for row, at, color in zip(mirrored, booth_places, booth_colors, strict=False):
        row[:] = *color, at[0]
    boardwalk = Prop(shapes.ground(*BOARDWALK), Material("menu/boardwalk.frag", casts_shadow=False))
    sky = Prop(shapes.card(), Material("menu/sky.frag", "backdrop.vert", casts_shadow=False))
    strings, string_bulbs = _light_strings()
    tent = _tent()
    tents = [tent.moved(place(at, scale=radius)) for at, radius in TENTS]
    tent_bulbs = np.concatenate([_tent_bulbs() * radius + at for at, radius in TENTS])
    bulbs = Prop(shapes.sphere(STRING_BULB, sides=8).painted(Finish(BULB, glow=6)), Material(casts_shadow=False))
    return [
        Prop(merge(wheel_mesh(), strings, *tents), Material(two_sided=True, casts_shadow=False)).at(),
        bulbs.many(instances(scatter(string_bulbs))),
        boardwalk.at(booths=mirrored.tobytes()),
        sky.at(),
        wheel_lights(),
        halos(string_bulbs, *STRING_HALO),
        halos(tent_bulbs, *TENT_HALO),
    ]


def _tent() -> Mesh:
    seams = enumerate(pairwise(np.linspace(0, 360, TENT_STRIPES + 1)))
    tent = merge(*(shapes.lathe(TENT_PROFILE, 2, arc).painted(TENT_PAINTS[number % 2]) for number, arc in seams))
    # The tent is lit from inside, so its canvas darkens toward the peak.
    return tent.painted(TENT_PEAK, tent.positions[:, 1] * TENT_DARKENING)


def _tent_bulbs() -> Floats:
    """Bulbs run round the eaves and up every other seam of a tent of radius 1."""
    turns = np.linspace(0, 2 * np.pi, 2 * TENT_STRIPES, endpoint=False)
    radii, heights = np.array(TENT_ROOF).T + TENT_BULB_STANDOFF
    ys = np.linspace(heights[0], heights[-1], BULBS_UP_A_SEAM + 1)[1:, None]
    on_seams = cylindrical(np.interp(ys, heights, radii), turns[::4], ys)
    return np.vstack([cylindrical(radii[0], turns, heights[0]), *on_seams])


def _light_strings() -> tuple[Mesh, Floats]:
    """Return the wires with their pennants, and the positions of the bulbs."""
    pennant = Mesh.of(PENNANT, (0, 1, 2))
    pennants = [pennant.painted(Finish(scaled(color, 0.7), gloss=0.1, glow=0.25)) for color in PENNANT_COLORS]
    parts, bulbs = [], []
    for hooks in (np.array(string) * (side, 1, 1) for string in LIGHT_STRINGS for side in (-1, 1)):
        for start, end in pairwise(hooks):
            wire = hanging_line(start, end, SAG * math.dist(start, end), BULBS_A_SPAN)
            parts.append(shapes.tube(wire, WIRE_RADIUS, sides=4).painted(Finish(TIMBER)))
            bulbs.append(wire[::2] - (0, BULB_DROP, 0))
            parts.append(pennants_along(wire, pennants))
    return merge(*parts), np.concatenate(bulbs)
