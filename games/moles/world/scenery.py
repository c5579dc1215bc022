"""The static foreground: turf, holes, plants and a picket fence."""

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
from games.moles.world.lawn import Lawn
from games.moles.world.materials import FOLIAGE, scenery_material
from games.moles.world.plants import daisy, toadstool, tuft
from games.moles.world.seat_lights import seat_light_fixtures
from games.moles.world.soil import molehill
from games.moles.world.terrain import HOLE_RADIUS, LIP_RADIUS, SPACING

WIDEST, FARTHEST, NEAREST = 12.0, -6.0, 12.0
"""The turf reaches this far from the middle of the outermost mound."""
CANDIDATES = 40_000
LAWN_TUFTS = 6400
FRINGE_TUFTS = 110
TALL_TUFTS = 520
DAISIES = {"#ffffff": 46, "#ff9ec7": 22, "#ffd84a": 22}
TWO_MOUND_DENSITY = 1.6
BANK_SHADE = np.array([0.2, 0.3, 0.5])
SHADED_GRASS = np.array([0.5, 0.72, 0.85])
SUNNY_GRASS = np.array([1.3, 1.12, 0.8])
PICKET = Finish(light("#a89c94"), gloss=0.3)
IRON = Finish(light("#241c30"), gloss=0.6)
LANTERN_GLASS = Finish(light("#ffc060"), glow=3.0)
PICKET_GAP = 0.3
FENCE = ((0.0, -4.2), (2.0, -4.15), (3.7, -3.7), (5.2, -2.9), (7.0, -2.1), (9.5, -1.3), (12.0, -0.8))
"""The fence's right half runs through these x and z points."""


@cache
def _patches() -> Floats:
    return noise(128, 9, octaves=4, seed=8)


def _grass_tints(lawn: Lawn, points: Floats, rng: np.random.Generator) -> Floats:
    """The grass has patches of sun and shade, and is darker near the holes."""
    cells = (points[:, [0, 2]] * 7).astype(int) % len(_patches())
    sunny = np.clip(_patches()[cells[:, 0], cells[:, 1]] * 1.3 - 0.15 + rng.normal(0, 0.1, len(points)), 0, 1)[:, None]
    clear = np.clip((lawn.from_nearest_hole(points[:, 0], points[:, 2]) - 0.55) * 1.3, 0, 1)[:, None]
    banked = 1 + (BANK_SHADE - 1) * lawn.down_the_bank(points[:, 0], points[:, 2])[:, None]
    colors = SHADED_GRASS + (SUNNY_GRASS - SHADED_GRASS) * sunny
    return np.pad(colors * clear * banked, ((0, 0), (0, 1)), constant_values=1)


def _reach(lawn: Lawn) -> tuple[float, float, float]:
    return WIDEST + lawn.apart[0], FARTHEST - lawn.apart[1], NEAREST + lawn.apart[1]


class _PlantSites:
    """Holds random points on the turf, and how well each suits each kind of plant."""

    def __init__(self, lawn: Lawn, rng: np.random.Generator) -> None:
        widest, farthest, nearest = _reach(lawn)
        x, z = rng.uniform(-widest, widest, CANDIDATES), rng.uniform(farthest, nearest, CANDIDATES)
        if lawn.shared:
            seen = (np.abs(x) < 7) & (z < 11) if lawn.apart[1] else (np.abs(x) < 13.5) & (z < 7.5)
        else:
            seen = (np.abs(x) < 5) | (z < 5.5)
        x, z = x[seen], z[seen]
        self._rng, self._density = rng, TWO_MOUND_DENSITY if lawn.shared else 1
        self._places = lawn.on_turf(x, z)
        from_hole, beyond = lawn.from_nearest_hole(x, z), lawn.beyond_the_top(x, z)
        self._visibility = (self._places[:, 1] > -6) * np.where(beyond < 1.5, 1, 0.45)
        """Points that more shapes of screen can see get more plants."""
        self.off_the_soil = 1.0 * (from_hole > LIP_RADIUS + 0.04)
        self.on_the_lips = 1.0 * (np.abs(from_hole - LIP_RADIUS) < 0.09)
        self.round_the_edge = np.clip(beyond - 0.1, 0, 1) * (from_hole > LIP_RADIUS + 0.5)

    def sample(self, count: int, suitability: Floats) -> Floats:
        weights, count = suitability * self._visibility, round(count * self._density)
        return self._rng.choice(self._places, count, replace=False, p=weights / weights.sum())


def _turf(lawn: Lawn) -> Draw:
    widest, farthest, nearest = _reach(lawn)
    x, z = np.meshgrid(np.linspace(-widest, widest, 61), np.linspace(nearest, farthest, 49))
    turf = sheet(lawn.on_turf(x, z)).shaded(1 + (BANK_SHADE[1] - 1) * lawn.down_the_bank(x, z).ravel())
    material = scenery_material("turf", turf=Texture.of(_patches(), repeat=True))
    return Prop(turf, material).at(apart=lawn.apart, spacing=SPACING, opening=HOLE_RADIUS + 0.1)


def _grass(lawn: Lawn, sites: _PlantSites, rng: np.random.Generator) -> list[Draw]:
    short = sites.sample(LAWN_TUFTS, sites.off_the_soil)
    between_holes = np.array([(x, 0, z) for x in (-3, -1, 1, 3) for z in (-3, -1, 1)]) * SPACING / 2
    round_the_edge = sites.sample(TALL_TUFTS, sites.round_the_edge)
    tall = np.concatenate([round_the_edge, *(between_holes + at for at in lawn.centres)])
    short = np.concatenate([short, sites.sample(FRINGE_TUFTS, sites.on_the_lips) + np.array([0, 0.05, 0])])
    draws = []
    for points, mesh in (
        (short, tuft(9, height=0.19, spread=0.17, width=0.026, joints=1, seed=1)),
        (tall, tuft(13, height=0.42, spread=0.07, width=0.027, joints=2, seed=2)),
    ):
        beyond = np.clip(lawn.beyond_the_top(points[:, 0], points[:, 2]), 0, 3)
        sizes = rng.uniform(0.75, 1.15, len(points)) * (1 + 0.22 * beyond * (points[:, 2] > -2 - lawn.apart[1]))
        matrices = scatter(points, sizes, rng.uniform(-50, 50, len(points)))
        draws.append(Prop(mesh, FOLIAGE).many(instances(matrices, _grass_tints(lawn, points, rng))))
    return draws


def _flowers(lawn: Lawn, sites: _PlantSites, rng: np.random.Generator) -> list[Draw]:
    draws = []
    for color, count in DAISIES.items():
        points = sites.sample(count, sites.round_the_edge)
        matrices = scatter(points, rng.uniform(0.8, 1.35, len(points)), rng.uniform(-40, 40, len(points)))
        draws.append(Prop(daisy(color), FOLIAGE).many(instances(matrices)))
    x, z, sizes = np.transpose(lawn.toadstools)
    leaning = [
        place(at, pitch=-12, roll=rng.uniform(-14, 14), yaw=rng.uniform(-30, 30), scale=size)
        for at, size in zip(lawn.on_turf(x, z).tolist(), sizes, strict=True)
    ]
    return [*draws, Prop(toadstool()).many(instances(leaning))]


def _picket() -> Mesh:
    profile = [(0.11, -0.1), (0.11, 0.62), (0, 0.76)]
    picket = lathe(profile, 4, (45, 405)).moved(place(scale=(1.2, 1, 0.4)))
    return picket.shaded(0.35 + picket.positions[:, 1])


def _fence(lawn: Lawn, rng: np.random.Generator) -> Draw:
    across = np.arange(-FENCE[-1][0] - lawn.apart[0], FENCE[-1][0] + lawn.apart[0], PICKET_GAP)
    behind_each = [z + np.interp(np.abs(across - x), *np.transpose(FENCE)) for x, _, z in lawn.centres]
    line = lawn.on_turf(across, np.min(behind_each, axis=0))
    picket = _picket().painted(PICKET)
    pickets = [
        picket.moved(place(at, pitch=-14, roll=rng.normal(0, 3), scale=(1, rng.uniform(0.8, 0.9), 1)))
        for at in line.tolist()
    ]
    rails = [tube(line + np.array([0, high, -0.07 - high / 4]), 0.035, 4).painted(PICKET) for high in (0.18, 0.4)]
    return Prop(merge(*pickets, merge(*rails).shaded(0.5)), FOLIAGE).at()


def _lanterns(lawn: Lawn) -> Draw:
    """Each lantern hangs from a crook, on the side toward the holes."""
    bend = np.linspace(0, 1.15 * np.pi, 10)
    crook = np.column_stack([0.21 + 0.21 * np.cos(bend), 0.5 + 0.21 * np.sin(bend), 0 * bend])
    post = tube(np.vstack([(0.42, -1.6, 0), crook]), 0.028, 6)
    roof = lathe([(0.2, 0.15), (0.2, 0.18), (0.07, 0.28), (0.03, 0.4), (0, 0.42)], 6)
    foot = lathe([(0, -0.26), (0.12, -0.2), (0.13, -0.16)], 6)
    bars = [tube([(0, -0.17, 0.12), (0, 0.16, 0.165)], 0.012, 4).moved(place(yaw=60 * side)) for side in range(6)]
    glass = lathe([(0.115, -0.17), (0.16, 0.16)], 6).painted(LANTERN_GLASS)
    lantern = merge(merge(post, roof, foot, *bars).painted(IRON), glass)
    across, _ = lawn.local(*np.transpose(lawn.lanterns)[::2])
    upright = [
        place(at, pitch=-26) * place(yaw=0 if x > 0 else 180, scale=1.15)
        for at, x in zip(lawn.lanterns, across, strict=True)
    ]
    return Prop(lantern).many(instances(upright))


def in_view(draw: Draw, camera: Camera) -> Draw:
    """Cull instances outside the picture, and sort the rest nearest first so that hidden pixels are not shaded."""
    if len(draw.instances) == 1:
        return draw
    clip = draw.instances[:, 12:16] @ as_array(glm.mat4(camera.projection * camera.view)).T
    radii = np.linalg.norm(draw.prop.mesh.positions, axis=1).max() * np.linalg.norm(draw.instances[:, :3], axis=1)
    reach = radii[:, None] * (camera.projection[0][0], camera.projection[1][1])
    shown = np.flatnonzero((np.abs(clip[:, :2]) < clip[:, 3:] + reach).all(axis=1))
    return draw._replace(instances=draw.instances[shown[clip[shown, 3].argsort(kind="stable")]])


def foreground_draws(lawn: Lawn) -> list[Draw]:
    rng = np.random.default_rng(4)
    holes = [tuple(hole) for mound in lawn.holes for hole in mound]
    hills = molehill().many(instances(scatter(holes, 1, rng.uniform(0, 360, len(holes)))), turf_height=0.0)
    sites = _PlantSites(lawn, rng)
    plants = [*_flowers(lawn, sites, rng), *_grass(lawn, sites, rng)]
    ornaments = [_fence(lawn, rng), _lanterns(lawn), *([seat_light_fixtures(lawn)] if lawn.shared else [])]
    return [hills, *ornaments, *plants, _turf(lawn), halos(lawn.lanterns, 1.1, light("#ffa040", 1.2))]
