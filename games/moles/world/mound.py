"""The still parts of the foreground: turf, holes, plants and a picket fence."""

from collections.abc import Callable
from functools import cache

import numpy as np
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Prop
from cabinet.gfx.shapes import lathe, sheet, tube
from cabinet.gfx.space import Floats, as_array, instances, place, scatter
from cabinet.gfx.sprites import halos
from cabinet.gfx.texture import Texture, noise
from games.moles.world.materials import FOLIAGE, scenery
from games.moles.world.plants import daisy, toadstool, tuft
from games.moles.world.soil import molehill
from games.moles.world.terrain import (
    HOLE_PLACES,
    HOLE_RADIUS,
    LANTERNS,
    LIP_RADIUS,
    SPACING,
    beyond_the_top,
    from_nearest_hole,
    on_turf,
)

WIDEST, FARTHEST, NEAREST = 12.0, -6.0, 12.0
VIEW_MARGIN = 1.3
CANDIDATES = 40_000
LAWN_TUFTS = 6400
FRINGE_TUFTS = 110
TALL_TUFTS = 520
DAISIES = {"#ffffff": 46, "#ff9ec7": 22, "#ffd84a": 22}
TOADSTOOLS = (
    *((-4.3, -0.5, 1.1), (-4.8, -0.2, 0.72), (-3.95, -0.05, 0.48)),
    *((4.35, -0.6, 0.95), (4.8, -0.3, 0.6)),
    *((-2.3, 8.3, 0.9), (-1.85, 8.45, 0.55), (2.2, 8.2, 0.7)),
)
"""x, z and size."""
SHADED_GRASS = np.array([0.5, 0.72, 0.85])
SUNNY_GRASS = np.array([1.3, 1.12, 0.8])
PICKET = Finish(light("#a89c94"), gloss=0.3)
IRON = Finish(light("#241c30"), gloss=0.6)
LANTERN_GLASS = Finish(light("#ffc060"), glow=3.0)
PICKET_GAP = 0.3
FENCE = ((0.0, -4.2), (2.0, -4.15), (3.7, -3.7), (5.2, -2.9), (7.0, -2.1), (9.5, -1.3), (12.0, -0.8))
"""x and z along its right half."""


@cache
def _patches() -> Floats:
    return noise(128, 9, octaves=4, seed=8)


def _grass_tints(points: Floats, rng: np.random.Generator) -> Floats:
    """Patches of sun and shade, darker where the soil spills."""
    cells = (points[:, [0, 2]] * 7).astype(int) % len(_patches())
    sunny = np.clip(_patches()[cells[:, 0], cells[:, 1]] * 1.3 - 0.15 + rng.normal(0, 0.1, len(points)), 0, 1)[:, None]
    clear = np.clip((from_nearest_hole(points[:, 0], points[:, 2]) - 0.55) * 1.3, 0, 1)[:, None]
    return np.pad((SHADED_GRASS + (SUNNY_GRASS - SHADED_GRASS) * sunny) * clear, ((0, 0), (0, 1)), constant_values=1)


def _sown(count: int, rng: np.random.Generator, grows: Callable[[Floats, Floats], Floats]) -> Floats:
    """Places on the turf, likelier where `grows` is larger and where more shapes of screen can see them."""
    x, z = rng.uniform(-WIDEST, WIDEST, CANDIDATES), rng.uniform(FARTHEST, NEAREST, CANDIDATES)
    seen = (np.abs(x) < 5) | (z < 5.5)
    weights = grows(x, z) * seen * (on_turf(x, z)[:, 1] > -6) * np.where(beyond_the_top(x, z) < 1.5, 1, 0.45)
    chosen = rng.choice(len(x), count, replace=False, p=weights / weights.sum())
    return on_turf(x[chosen], z[chosen])


def _off_the_soil(x: Floats, z: Floats) -> Floats:
    return 1.0 * (from_nearest_hole(x, z) > LIP_RADIUS + 0.04)


def _on_the_lips(x: Floats, z: Floats) -> Floats:
    fringe: Floats = 1.0 * (np.abs(from_nearest_hole(x, z) - LIP_RADIUS) < 0.09)
    return fringe


def _round_the_edge(x: Floats, z: Floats) -> Floats:
    edge: Floats = np.clip(beyond_the_top(x, z) - 0.1, 0, 1) * (from_nearest_hole(x, z) > LIP_RADIUS + 0.5)
    return edge


def _turf() -> Draw:
    x, z = np.meshgrid(np.linspace(-WIDEST, WIDEST, 61), np.linspace(NEAREST, FARTHEST, 49))
    material = scenery("turf", turf=Texture.of(_patches(), repeat=True))
    return Prop(sheet(on_turf(x, z)), material).at(spacing=SPACING, opening=HOLE_RADIUS + 0.1)


def _grass(rng: np.random.Generator) -> list[Draw]:
    lawn = _sown(LAWN_TUFTS, rng, _off_the_soil)
    between_holes = [(x * SPACING / 2, 0, z * SPACING / 2) for x in (-3, -1, 1, 3) for z in (-3, -1, 1)]
    tall = np.concatenate([_sown(TALL_TUFTS, rng, _round_the_edge), between_holes])
    lawn = np.concatenate([lawn, _sown(FRINGE_TUFTS, rng, _on_the_lips) + np.array([0, 0.05, 0])])
    draws = []
    for points, mesh in (
        (lawn, tuft(9, height=0.19, spread=0.17, width=0.026, joints=1, seed=1)),
        (tall, tuft(13, height=0.42, spread=0.07, width=0.027, joints=2, seed=2)),
    ):
        beyond = np.clip(beyond_the_top(points[:, 0], points[:, 2]), 0, 3)
        sizes = rng.uniform(0.75, 1.15, len(points)) * (1 + 0.22 * beyond * (points[:, 2] > -2))
        matrices = scatter(points, sizes, rng.uniform(-50, 50, len(points)))
        draws.append(Prop(mesh, FOLIAGE).many(instances(matrices, _grass_tints(points, rng))))
    return draws


def _flowers(rng: np.random.Generator) -> list[Draw]:
    draws = []
    for color, count in DAISIES.items():
        matrices = scatter(
            _sown(count, rng, _round_the_edge), rng.uniform(0.8, 1.35, count), rng.uniform(-40, 40, count)
        )
        draws.append(Prop(daisy(color), FOLIAGE).many(instances(matrices)))
    x, z, sizes = np.transpose(TOADSTOOLS)
    leaning = [
        place(at, pitch=-12, roll=rng.uniform(-14, 14), yaw=rng.uniform(-30, 30), scale=size)
        for at, size in zip(on_turf(x, z).tolist(), sizes, strict=True)
    ]
    return [*draws, Prop(toadstool()).many(instances(leaning))]


def _picket() -> Mesh:
    profile = [(0.11, -0.1), (0.11, 0.62), (0, 0.76)]
    picket = lathe(profile, 4, (45, 405)).moved(place(scale=(1.2, 1, 0.4)))
    return picket.shaded(0.35 + picket.positions[:, 1])


def _fence(rng: np.random.Generator) -> Draw:
    across = np.arange(-FENCE[-1][0], FENCE[-1][0], PICKET_GAP)
    line = on_turf(across, np.interp(np.abs(across), *np.transpose(FENCE)))
    picket = _picket().painted(PICKET)
    pickets = [
        picket.moved(place(at, pitch=-14, roll=rng.normal(0, 3), scale=(1, rng.uniform(0.8, 0.9), 1)))
        for at in line.tolist()
    ]
    rails = [tube(line + np.array([0, high, -0.07 - high / 4]), 0.035, 4).painted(PICKET) for high in (0.18, 0.4)]
    return Prop(merge(*pickets, merge(*rails).shaded(0.5)), FOLIAGE).at()


def _lanterns() -> Draw:
    """Each hangs from a crook, on the side toward the holes."""
    bend = np.linspace(0, 1.15 * np.pi, 10)
    crook = np.column_stack([0.21 + 0.21 * np.cos(bend), 0.5 + 0.21 * np.sin(bend), 0 * bend])
    post = tube(np.vstack([(0.42, -1.6, 0), crook]), 0.028, 6)
    roof = lathe([(0.2, 0.15), (0.2, 0.18), (0.07, 0.28), (0.03, 0.4), (0, 0.42)], 6)
    foot = lathe([(0, -0.26), (0.12, -0.2), (0.13, -0.16)], 6)
    bars = [tube([(0, -0.17, 0.12), (0, 0.16, 0.165)], 0.012, 4).moved(place(yaw=60 * side)) for side in range(6)]
    glass = lathe([(0.115, -0.17), (0.16, 0.16)], 6).painted(LANTERN_GLASS)
    lantern = merge(merge(post, roof, foot, *bars).painted(IRON), glass)
    upright = [place(at, pitch=-26) * place(yaw=0 if at[0] > 0 else 180, scale=1.15) for at in LANTERNS]
    return Prop(lantern).many(instances(upright))


def in_view(draw: Draw, camera: Camera) -> Draw:
    """Less the instances that are well outside the picture. A lone one may be large, and stays."""
    if len(draw.instances) == 1:
        return draw
    clip = draw.instances[:, 12:16] @ as_array(glm.mat4(camera.projection * camera.view)).T
    return draw._replace(instances=draw.instances[(np.abs(clip[:, :2]) < VIEW_MARGIN * clip[:, 3:]).all(axis=1)])


def mound() -> list[Draw]:
    rng = np.random.default_rng(4)
    hills = molehill().many(instances(scatter(HOLE_PLACES, 1, rng.uniform(0, 360, len(HOLE_PLACES)))), turf_height=0.0)
    glow = halos(LANTERNS, 1.1, light("#ffa040", 1.2))
    return [hills, *_flowers(rng), _fence(rng), _lanterns(), *_grass(rng), _turf(), glow]
