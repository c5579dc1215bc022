"""A hole: its shaft, its lip of dug soil, and the crumbs around it."""

from functools import cache

import numpy as np

from cabinet.gfx.color import light
from cabinet.gfx.fields import ellipsoid
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Prop
from cabinet.gfx.sculpt import surface
from cabinet.gfx.shapes import lathe
from cabinet.gfx.space import ORIGIN, place
from cabinet.gfx.texture import Texture, noise
from games.moles.world.materials import scenery_material
from games.moles.world.terrain import HOLE_RADIUS, LIP_RADIUS

SOIL = Finish(light("#684226"), gloss=0.12)
DRY_SOIL = Finish(light("#8f6438"), gloss=0.1)
DAMP_SOIL = Finish(light("#301b10"), gloss=0.2)
CLOD = Finish(light("#a87848"), gloss=0.1)
PEBBLE = Finish(light("#a9a196"), gloss=0.35)
LIP_HEIGHT = 0.2
SHAFT_DEPTH = 1.6
PROFILE = (
    (LIP_RADIUS + 0.04, -0.02),
    (LIP_RADIUS - 0.04, 0.08),
    (0.89, 0.165),
    (0.82, LIP_HEIGHT),
    (0.75, 0.175),
    (HOLE_RADIUS, 0.09),
    (HOLE_RADIUS - 0.02, -0.05),
    (HOLE_RADIUS - 0.02, -0.3),
    (HOLE_RADIUS, -0.7),
    (HOLE_RADIUS, -SHAFT_DEPTH),
    (0.0, -SHAFT_DEPTH),
)
BALL = surface(ellipsoid(ORIGIN, 1), 1.3)
CLODS = 76
PEBBLE_EVERY = 17


def _soil_picture() -> Texture:
    """The crumbs are embossed as if lit from the floodlight's side."""
    crumbs = noise(128, 8, octaves=4, seed=5)
    relief = np.roll(crumbs, (1, 1), axis=(0, 1)) - crumbs
    return Texture.of(0.25 + 0.5 * crumbs + 2.6 * relief, repeat=True)


def _lip(rng: np.random.Generator, sides: int) -> Mesh:
    lip = lathe(PROFILE, sides)
    turn = np.arctan2(lip.positions[:, 0], lip.positions[:, 2])
    lumps = sum(np.sin(waves * turn + rng.uniform(0, 7) + 9 * lip.uvs[:, 1]) for waves in (3, 5, 8, 13)) / 4
    points = lip.positions + lip.normals * 0.085 * np.reshape(lumps, (-1, 1))
    heaped = Mesh.of(points, lip.triangles, lip.normals + 0.5 * Mesh.of(points, lip.triangles).normals)
    height = points[:, 1]
    return heaped.painted(DAMP_SOIL).painted(SOIL, 0.4 + height * 4).painted(DRY_SOIL, (height - 0.15) * 5)


def _clod(rng: np.random.Generator, number: int) -> Mesh:
    reach = rng.triangular(HOLE_RADIUS + 0.06, 0.87, LIP_RADIUS + 0.1)
    height = np.interp(reach, *np.transpose(PROFILE[5::-1]))
    size = rng.triangular(0.05, 0.07, 0.15)
    finish = PEBBLE if number % PEBBLE_EVERY == 0 else (CLOD, DRY_SOIL)[number % 2]
    resting = place((0, max(float(height), 0.06) + 0.02, reach), scale=(size * rng.uniform(1, 1.5), size * 0.8, size))
    turn = place(yaw=rng.uniform(0, 360)) * resting * place(yaw=rng.uniform(0, 360), pitch=rng.uniform(0, 90))
    clod = BALL.painted(finish).moved(turn)
    return clod.shaded(0.65 + 0.45 * clod.normals[:, 1])


def molehill_mesh(clods: int = CLODS, sides: int = 56) -> Mesh:
    rng = np.random.default_rng(2)
    return merge(_lip(rng, sides), *(_clod(rng, number) for number in range(clods)))


@cache
def molehill() -> Prop:
    return Prop(molehill_mesh(), scenery_material("soil", solid=True, soil=_soil_picture()))
