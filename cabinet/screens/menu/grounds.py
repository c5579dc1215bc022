"""What stands still around the booths: the sky, the boardwalk, tents, a big wheel and strings of lights."""

from itertools import pairwise

import numpy as np

from cabinet.gfx import shapes
from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Material, Prop
from cabinet.gfx.space import Floats, Triple, instances, place, scatter
from cabinet.gfx.sprites import halos
from cabinet.screens.menu.palette import BULB, CANVAS, LACQUER, TIMBER

WHEEL_HUB, WHEEL_RADIUS, WHEEL_SPOKES = (-15.5, 8.2, -24.0), 7.2, 16
WHEEL_COLORS = (light("#ff5fb4"), light("#6fd0ff"), BULB)
TENTS = (
    ((15.5, 0.0, -19.0), 6.0),
    ((-10.5, 0.0, -7.5), 2.6),
    ((10.8, 0.0, -6.0), 2.3),
    ((-19.0, 0.0, -11.0), 3.2),
    ((21.0, 0.0, -9.0), 3.0),
    ((-3.0, 0.0, -17.0), 3.4),
    ((4.0, 0.0, -14.0), 3.0),
)
"""Where each stands, and its radius."""
TENT_PROFILE = ((1, 0), (0.97, 0.56), (1.08, 0.52), (1.08, 0.62), (0.6, 0.85), (0.28, 1.12), (0.02, 1.5))
TENT_STRIPES = 20
GARLANDS = (
    ((4.9, 6.5, -2.0), (11.5, 6.6, 0.5), (19.0, 7.4, -1.0)),
    ((4.8, 5.1, -2.2), (10.8, 3.6, -6.0), (21.0, 4.6, -9.0)),
    ((0.0, 13.5, -4.0), (9.0, 11.5, -3.0), (19.0, 13.0, -3.0)),
)
"""The points that each string hangs from, on the right. The left is its mirror image."""
SAG = 0.12
BULBS_A_SPAN = 11
PENNANT = ((-0.2, 0, 0), (0, -0.5, 0.05), (0.2, 0, 0))
PENNANT_COLORS = (light("#e8344c"), CANVAS, light("#30a8d8"), light("#ffc040"))


def ground_draws(booth_places: list[Triple], booth_colors: list[RGB]) -> list[Draw]:
    """The boardwalk mirrors the glow of the first three booths."""
    glows = zip(booth_places[:3], booth_colors, strict=False)
    mirrored = np.zeros((3, 4), np.float32)
    for row, (at, color) in zip(mirrored, glows, strict=False):
        row[:] = *color, at[0]
    boardwalk = Prop(shapes.ground(160, 120), Material("menu/boardwalk.frag", casts_shadow=False))
    sky = Prop(shapes.card(), Material("menu/sky.frag", "backdrop.vert", casts_shadow=False))
    wheel, wheel_lights = _wheel()
    strings, string_bulbs = _garlands()
    tents = [_tent().moved(place(at, scale=radius)) for at, radius in TENTS]
    tent_bulbs = np.concatenate([_tent_bulbs() * radius + at for at, radius in TENTS])
    bulbs = Prop(shapes.sphere(0.06, 8).painted(Finish(BULB, glow=6)), Material(casts_shadow=False))
    return [
        Prop(merge(wheel, strings, *tents), Material(two_sided=True, casts_shadow=False)).at(),
        bulbs.many(instances(scatter(string_bulbs))),
        boardwalk.at(booths=mirrored.tobytes()),
        sky.at(),
        wheel_lights,
        halos(string_bulbs, 0.45, scaled(BULB, 0.7)),
        halos(tent_bulbs, 0.12, scaled(BULB, 1.5)),
    ]


def _tent() -> Mesh:
    paints = (Finish(scaled(LACQUER, 1.1), gloss=0.1, glow=0.16), Finish(scaled(CANVAS, 0.3), gloss=0.1, glow=0.14))
    step = 360 / TENT_STRIPES
    stripes = [
        shapes.lathe(TENT_PROFILE, 2, (number * step, (number + 1) * step)).painted(paints[number % 2])
        for number in range(TENT_STRIPES)
    ]
    tent = merge(*stripes)
    # Lit from inside, so the canvas darkens toward the peak.
    return tent.painted(Finish(scaled(TIMBER, 0.6)), tent.positions[:, 1] * 0.55)


def _tent_bulbs() -> Floats:
    """Round the eaves and up every other seam, for a tent of radius 1."""
    turns = np.linspace(0, 2 * np.pi, 2 * TENT_STRIPES, endpoint=False)
    radii, heights = np.array(TENT_PROFILE[3:]).T
    rings = [(radii[0], heights[0], turns)]
    rings += [(np.interp(y, heights, radii), y, turns[::4]) for y in np.linspace(heights[0], heights[-1], 9)[1:]]
    return np.concatenate(
        [np.column_stack([(r + 0.03) * np.sin(t), y + 0.02 + 0 * t, (r + 0.03) * np.cos(t)]) for r, y, t in rings]
    )


def _wheel() -> tuple[Mesh, Draw]:
    turns = np.linspace(0, 2 * np.pi, 4 * WHEEL_SPOKES + 1)
    rim = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * WHEEL_RADIUS
    tips = rim[:-1:4]
    parts = [shapes.tube(rim * share, 0.07, 4) for share in (1, 0.86, 0.45)]
    parts += [shapes.tube([(0, 0, 0), tip], 0.05, 4) for tip in tips]
    parts += [shapes.tube([(0, 0, 0.3), (side * 3.4, -WHEEL_HUB[1], 0.3)], 0.16, 6) for side in (-1, 1)]
    frame = merge(*parts).painted(Finish(light("#b0a0e0"), glow=0.3))
    cabin = shapes.lathe(((0, -1.1), (0.45, -1.05), (0.55, -0.6), (0.5, -0.3), (0, 0)), 8)
    cabins = [
        cabin.painted(Finish(WHEEL_COLORS[number % len(WHEEL_COLORS)], glow=0.5)).moved(place(tuple(tip)))
        for number, tip in enumerate(tips)
    ]
    spokes = (tips[:, None] * np.linspace(0.12, 0.86, 9)[:, None]).reshape(-1, 3)
    colors = [WHEEL_COLORS[number // 9 % 2] for number in range(len(spokes))] + [BULB] * len(rim)
    lights = halos(np.concatenate([spokes, rim]) + WHEEL_HUB + (0, 0, 0.4), 0.22, np.array(colors) * 1.9)
    return merge(frame, *cabins).moved(place(WHEEL_HUB)), lights


def _garlands() -> tuple[Mesh, Floats]:
    """Wires with a pennant between each two bulbs."""
    share = np.linspace(0, 1, 2 * BULBS_A_SPAN + 1)[:, None]
    pennant = Mesh.of(PENNANT, (0, 1, 2))
    parts, bulbs = [], []
    for hooks in (np.array(garland) * (side, 1, 1) for garland in GARLANDS for side in (-1, 1)):
        for start, end in pairwise(hooks):
            droop = 4 * share * (1 - share) * SAG * np.linalg.norm(end - start)
            wire = start + (end - start) * share - droop * (0, 1, 0)
            parts.append(shapes.tube(wire, 0.014, 4).painted(Finish(TIMBER)))
            bulbs.append(wire[::2] - (0, 0.07, 0))
            for number, at in enumerate(wire[1::2]):
                cloth = Finish(scaled(PENNANT_COLORS[number % len(PENNANT_COLORS)], 0.7), gloss=0.1, glow=0.25)
                run = wire[2 * number + 2] - wire[2 * number]
                parts.append(
                    pennant.painted(cloth).moved(place(tuple(at), roll=np.degrees(np.arctan(run[1] / run[0]))))
                )
    return merge(*parts), np.concatenate(bulbs)
