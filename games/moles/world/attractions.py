"""The fair's static buildings. Each stands on the origin, about one unit tall, and lists its bulbs."""

from typing import NamedTuple

import numpy as np

from cabinet.gfx.color import RGB, light, mixed
from cabinet.gfx.geometry import cylindrical, symmetric
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.shapes import lathe, sheet, sphere, tube
from cabinet.gfx.space import Floats, Triple, place

RED, CREAM, TEAL, PLUM, AMBER = (light(code) for code in ("#e0261f", "#ffe9c0", "#14a5b0", "#8b35c9", "#ffae2e"))
LAMPLIGHT = light("#ffb865")
GILT = Finish(light("#ffc850"), gloss=0.6, glow=0.5)
DOORWAY = Finish(light("#ffb347"), glow=2.4)
TIMBER = Finish(light("#6a58c0"), glow=0.25)
LEAVES = Finish(light("#1d5a4c"), glow=0.05)
LIT_LEAVES = Finish(light("#5f9440"), glow=0.3)
GLOW_COLUMN = 5
"""Where a `Finish.row` holds its glow."""
LEAVES_A_BUSH = 80
TENT_EAVES, TENT_WALL_SHARE = 0.42, 0.9
BULB_STANDOFF = np.array([0, 0.008, 0.06])
FOOTING = -0.6
"""Walls run on below the origin, so that no slope of the mound shows a gap."""


class Attraction(NamedTuple):
    mesh: Mesh
    bulbs: Floats


def _lit(color: RGB, glow: float) -> Finish:
    """The finish looks like canvas with lamps behind it."""
    red, green, blue = (own * lamp for own, lamp in zip(color, mixed(LAMPLIGHT, (1, 1, 1), 0.2), strict=True))
    return Finish((red, green, blue), gloss=0.1, glow=glow)


def _striped(
    radii: Floats, heights: Floats, glows: Floats, colors: tuple[RGB, RGB], panels: int, droop: float = 0.0
) -> Mesh:
    """The front half of a ring of panels that sag between their seams. `droop` scallops the lowest edge."""
    across = np.linspace(0, 1, 6)
    sag = np.sqrt(np.sin(np.pi * across).clip(0))
    cloth = []
    for panel in range(-panels // 4 - 1, panels // 4 + 1):
        turn = (panel + across) * 2 * np.pi / panels
        reach, up = radii[:, None] * (1 - 0.025 * sag), heights[:, None] + 0 * sag
        up[0] -= droop * sag
        piece = sheet(cylindrical(reach, turn, up)).painted(_lit(colors[panel % 2], 0))
        piece.finishes[:, GLOW_COLUMN] = (
            glows[:, None] * (0.7 + 0.3 * sag) * (0.3 + 0.7 * np.cos(turn).clip(0))
        ).ravel()
        cloth.append(piece)
    return merge(*cloth)


def _canopy(radius: float, eaves: float, peak: float, colors: tuple[RGB, RGB], panels: int) -> Attraction:
    up = np.linspace(0, 1, 8)
    radii, heights = radius * (1 - 0.985 * up), eaves + (peak - eaves) * (0.45 * up + 0.55 * up**2.6)
    roof = _striped(radii, heights, 0.03 + 0.55 * (1 - up) ** 3, colors, panels)
    hem = np.array([eaves - 0.045, eaves + 0.005])
    valance = _striped(np.full(2, radius * 1.02), hem, np.array([0.55, 1.1]), colors[::-1], panels, droop=0.04)
    mast = tube([(0, peak - 0.02, 0), (0, peak + 0.17, 0)], 0.006, 4).painted(GILT)
    finial = sphere(0.02, 8).painted(GILT).moved(place((0, peak + 0.01, 0)))

    seams = np.arange(-panels // 4, panels // 4 + 1) * 2 * np.pi / panels
    ribs = [(r, y, turn) for turn in seams[:: max(2, panels // 7)] for r, y in zip(radii[1:], heights[1:], strict=True)]
    reach, high, turn = np.transpose([*((radius * 1.02, eaves, turn) for turn in seams), *ribs])
    bulbs = cylindrical(reach, turn, high) + BULB_STANDOFF
    return Attraction(merge(roof, valance, mast, finial, _pennant((0, peak + 0.135, 0), colors[0])), bulbs)


def _pennant(at: Triple, color: RGB) -> Mesh:
    along = np.linspace(0, 1, 8)
    edges = [
        np.column_stack([0.17 * along, side * (1 - along) + 0.014 * np.sin(7 * along), 0 * along])
        for side in (-0.032, 0.032)
    ]
    return sheet(np.stack(edges)).painted(Finish(color, glow=0.7)).moved(place(at))


def _entrance(color: RGB) -> Mesh:
    """Lamplight shows between two curtains that are tied back."""
    up = np.linspace(0, 1, 9)[:, None]
    opening, folds = 0.14 * np.sqrt(1 - up**2.2), np.linspace(0, 1, 9)

    def cloth(across: Floats, depth: Floats | float) -> Mesh:
        return sheet(np.stack(np.broadcast_arrays(across, 0.52 * up - 0.2, depth), axis=-1))

    inside = cloth(np.array([-0.15, 0, 0.15]), 0.0).painted(_lit(AMBER, 0.35))
    inside = inside.painted(DOORWAY, (1 - np.abs(2 * inside.uvs[:, 0] - 1) * 0.7) * (1.25 - inside.uvs[:, 1]))
    curtain = cloth(opening + (0.2 - opening) * folds, 0.02).painted(_lit(color, 0.12))
    curtain = curtain.painted(_lit(color, 1.0), np.cos(4 * np.pi * curtain.uvs[:, 0]) * (1 - 0.6 * curtain.uvs[:, 0]))
    hem = tube(np.column_stack([opening, 0.52 * up - 0.2, 0 * up + 0.03]), 0.007, 4).painted(GILT)
    return merge(inside, symmetric(merge(curtain, hem)))


def tent(color: RGB, radius: float, panels: int) -> Attraction:
    eaves, wall = TENT_EAVES, radius * TENT_WALL_SHARE
    heights = np.array([FOOTING, 0, 0.2, eaves - 0.08, eaves])
    walls = _striped(np.full(5, wall), heights, np.array([0, 0.75, 0.35, 0.08, 0.0]), (color, CREAM), panels)
    canopy = _canopy(radius, eaves, 1.0, (color, CREAM), panels)
    return Attraction(merge(walls, _entrance(color).moved(place((0, 0, wall + 0.01))), canopy.mesh), canopy.bulbs)


def helter_skelter() -> Attraction:
    heights = np.linspace(FOOTING, 0.72, 6)
    tower = _striped(0.17 - 0.1 * heights, heights, np.full(6, 0.55), (CREAM, RED), 12)
    deck = lathe([(0.09, 0.68), (0.14, 0.71), (0.14, 0.75)], 16).painted(_lit(TEAL, 0.7))
    lantern = lathe([(0.085, 0.75), (0.085, 0.88)], 12).painted(DOORWAY)
    canopy = _canopy(0.42, 0.0, 0.5, (RED, CREAM), 12).mesh.moved(place((0, 0.87, 0), scale=(0.36, 0.42, 0.36)))
    turn = np.linspace(0, 8 * np.pi, 97)
    high = 0.7 - turn / 26
    chute = cylindrical(0.215 - 0.1 * high, turn, high)
    slide = sheet(np.stack([chute - (0, 0.06, 0), chute]))
    slide = merge(slide.painted(_lit(TEAL, 0.8)), slide.inside_out().painted(_lit(TEAL, 0.2)))
    return Attraction(merge(tower, deck, lantern, canopy, slide), chute[::2][chute[::2, 2] > 0] + (0, 0, 0.05))


def coaster() -> Attraction:
    across = np.linspace(-4.5, 4.5, 181)
    high = 0.55 + 0.3 * np.cos(across * 3.1 - 0.6) + 0.17 * np.cos(across * 1.3 + 0.4)
    track = np.column_stack([across, high, 0 * across])
    posts = [tube([(x, FOOTING, 0), (x, y, 0)], 0.007, 3) for x, y, _ in track[::3]]
    bracing = merge(*(tube([(0, -drop, 0), (0.15, -drop - 0.2, 0)], 0.004, 3) for drop in (0.14, 0.34, 0.54)))
    braces = [bracing.moved(place(top)) for top in track[::3].tolist()]
    rails = [tube(track - (0, drop, 0), 0.012, 3) for drop in (0, 0.05)]
    return Attraction(merge(*posts, *braces, *rails).painted(TIMBER), track[::3] + np.array([0, 0.01, 0.05]))


def bush(seed: int) -> Mesh:
    """A heap of leaves, warm on the side that faces the fair's lamps."""
    rng = np.random.default_rng(seed)
    turn, reach = rng.uniform(0, 2 * np.pi, LEAVES_A_BUSH), np.sqrt(rng.uniform(0, 1, LEAVES_A_BUSH))
    lumps = 1 + 0.14 * np.sin(5 * turn)
    centres = np.column_stack([lumps * reach * np.sin(turn), lumps * reach * np.cos(turn) * 0.8, np.sqrt(1 - reach**2)])
    leaf = Mesh.of([(0, -1, 0), (0.6, 0, 0), (0, 1, 0), (-0.6, 0, 0)], [(0, 1, 2), (0, 2, 3)])
    leaves = [
        leaf.painted(LEAVES)
        .painted(LIT_LEAVES, at[1] * rng.uniform(0, 1.1))
        .moved(place(at, roll=rng.uniform(0, 360), pitch=rng.uniform(-50, 10), scale=0.23))
        for at in centres.tolist()
    ]
    return merge(sphere(0.9, 8).painted(LEAVES).shaded(0.4).moved(place(scale=(1, 0.8, 0.5))), *leaves)
