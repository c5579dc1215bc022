"""Grass, daisies and toadstools, each standing on the origin."""

from functools import cache

import numpy as np

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.shapes import lathe, sphere, tube
from cabinet.gfx.space import UP, place, unit

ROOT = Finish(light("#1b5a26"))
TIP = Finish(light("#8ed03c"))
STEM = Finish(light("#4f9a34"))
POLLEN = Finish(light("#ffc21f"), glow=0.25)
STALK = Finish(light("#f3e4c4"), glow=0.06)
RED_CAP = Finish(light("#e02a24"), gloss=0.6, glow=0.12)
SPOT = Finish(light("#fff6e0"), glow=0.2)
PETALS = 8
PETAL_OUTLINE = ((0, 0), (0.034, 0.075), (0.022, 0.14), (0, 0.15), (-0.022, 0.14), (-0.034, 0.075))


def tuft(blades: int, *, height: float, spread: float, width: float, joints: int, seed: int) -> Mesh:
    """Blades that arch outward. Their normals lean up, so that a lawn is lit as one surface and does not glitter."""
    rng = np.random.default_rng(seed)
    turn = (np.arange(blades) * 2.4 + rng.uniform(0, 1, blades))[:, None, None]
    outward = np.concatenate([np.sin(turn), 0 * turn, np.cos(turn)], axis=-1)
    reach, tall = np.sqrt(rng.uniform(0.02, 1, turn.shape)), height * rng.uniform(0.6, 1.15, turn.shape)
    along = np.append(np.repeat(np.arange(joints), 2) / joints, 1)[None, :, None]
    side = np.append(np.tile([-1, 1], joints), 0)[None, :, None]
    spine = outward * reach * (spread + 0.65 * tall * along**2) + (0, 1, 0) * tall * along * (1 - 0.2 * reach * along)
    twist = rng.uniform(-0.9, 0.9, turn.shape)
    across = np.concatenate([np.cos(twist), 0 * twist, np.sin(twist)], axis=-1)
    points = spine + across * side * width * (1 - along**2)

    corners = along.size
    strip = np.arange(corners - 2)[:, None] + (0, 1, 2)
    normals = np.broadcast_to(unit(0.55 * outward + (0, 1, 0.2)), points.shape).reshape(-1, 3)
    mesh = Mesh.of(points, np.arange(blades)[:, None, None] * corners + strip, normals)
    ripeness = along * rng.uniform(0.55, 1.1, turn.shape)
    return mesh.painted(ROOT).painted(TIP, ripeness)


@cache
def daisy(color: str) -> Mesh:
    fan = [(0, corner + 1, corner) for corner in range(1, len(PETAL_OUTLINE) - 1)]
    petal = Mesh.of([(x, 0.2 * z, z) for x, z in PETAL_OUTLINE], fan, UP)
    petal = petal.shaded(0.45 + 5 * petal.positions[:, 2])
    petals = merge(*(petal.moved(place(yaw=360 * number / PETALS)) for number in range(PETALS)))
    heart = sphere(0.042, 6).painted(POLLEN).moved(place((0, 0.012, 0), scale=(1, 0.6, 1)))
    head = merge(petals.painted(Finish(light(color), glow=0.22)), heart).moved(place((0.03, 0.36, 0.03), pitch=28))
    return merge(head, tube([(0, 0, 0), (0, 0.2, 0), (0.03, 0.35, 0.03)], 0.012, 3).painted(STEM))


@cache
def toadstool() -> Mesh:
    stalk = lathe([(0.13, 0), (0.14, 0.1), (0.1, 0.3), (0.09, 0.45)], 12).painted(STALK)
    climb = np.linspace(-0.35, np.pi / 2, 8)
    cap = lathe(np.column_stack([0.34 * np.cos(climb), 0.46 + 0.27 * np.sin(climb)]), 20).painted(RED_CAP)
    spot = lathe([(1, 0), (0, 1)], 8).painted(SPOT).moved(place(pitch=90))
    spot = spot.moved(place((0, 0, 0.985), scale=(0.17, 0.17, 0.05)))
    dome = place((0, 0.46, 0), scale=(0.34, 0.27, 0.34))
    spots = [spot.moved(dome * place(yaw=137.5 * number, pitch=-8 - 6.3 * number)) for number in range(12)]
    return merge(stalk.shaded(1.1 - 1.8 * stalk.positions[:, 1]), cap, *spots)
