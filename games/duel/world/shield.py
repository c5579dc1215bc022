"""A curved shield of hexagons, which ripples where it is hit, sheds cells as it wears, and shatters."""

from dataclasses import replace

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.space import Floats, place
from games.duel.rules import FULL_SHIELD, Face
from games.duel.style import SIDES
from games.duel.view import DuelView, Phase
from games.duel.world.placement import X_SIGN, Placement

CELL_RADIUS = 0.2
HALF_SIZE = (1.12, 1.66)
MIDDLE_HEIGHT = 1.6
IMPACT_HEIGHT = 0.6
"""A strike lands this far above the shield's middle. It must match shaders/duel/shield.vert."""
OPENING_DEGREES = 22
MIN_CELL_SHARE = 0.3
NEVER_HIT_SECONDS = 9.0
RAISE_MS = 700


def cell_centres() -> Floats:
    columns, rows = np.mgrid[-8:9, -8:9].reshape(2, -1)
    centres = np.column_stack([columns * 1.5, (rows + columns % 2 / 2) * np.sqrt(3)]) * CELL_RADIUS
    inside: Floats = centres[np.linalg.norm(centres / HALF_SIZE, axis=1) < 0.97]
    return inside


def share_left(shield: int) -> float:
    """Return the share of cells to draw. Even the last point of shield keeps enough to be seen shattering."""
    return MIN_CELL_SHARE + (1 - MIN_CELL_SHARE) * (shield - 1) / (FULL_SHIELD - 1) if shield else 0.0


def _mesh() -> Mesh:
    """Each vertex is at its cell's centre, and uv leads to its corner. The colour holds a rank and random numbers."""
    centres, rng = cell_centres(), np.random.default_rng(3)
    count = len(centres)
    # Cells break off from the outside in, in a slightly random order.
    break_order = np.linalg.norm((centres - (0, IMPACT_HEIGHT)) / HALF_SIZE, axis=1) + rng.uniform(0, 0.7, count)
    traits = rng.random((count, 6))
    traits[:, 0] = (break_order.argsort().argsort() + 0.5) / count
    angles = np.arange(6) * np.pi / 3
    corners = np.vstack([np.column_stack([np.cos(angles), np.sin(angles)]), (0, 0)]) * CELL_RADIUS
    fan = np.array([(corner, (corner + 1) % 6, 6) for corner in range(6)])
    points = np.pad(centres, ((0, 0), (0, 1))).repeat(7, axis=0)
    mesh = Mesh.of(points, np.arange(count)[:, None, None] * 7 + fan, (0, 0, 1), np.tile(corners, (count, 1)))
    return replace(mesh, finishes=traits.repeat(7, axis=0))


SHIELD = Prop(_mesh(), Material("duel/shield.frag", "duel/shield.vert", blend=Blend.OVER, two_sided=True))


def _matrix(face: Face, placement: Placement) -> glm.mat4:
    x, y, z = placement.stand(face)
    at = (x - X_SIGN[face] * placement.shield_gap, y + MIDDLE_HEIGHT * placement.fighter_size, z + 0.1)
    return place(at, yaw=-X_SIGN[face] * (90 - OPENING_DEGREES), scale=placement.fighter_size)


def impact_point(face: Face, placement: Placement) -> glm.vec3:
    return _matrix(face, placement) * glm.vec3(0, IMPACT_HEIGHT, 0)


def shield_draw(face: Face, view: DuelView, placement: Placement, strength: float) -> Draw:
    now = before = share_left(view.fighters.of(face).shield)
    since_hit = NEVER_HIT_SECONDS
    if view.phase is Phase.BET and view.round == 1:
        now = before = min(1.0, view.elapsed_ms / RAISE_MS)
    elif view.phase is Phase.STRIKE and view.result and view.striker is not face:
        before = share_left(view.result.before.of(face).shield)
        since_hit = (view.timing.moving_ms(view.elapsed_ms) - view.timing.land) / 1000
    return SHIELD.at(_matrix(face, placement), (*light(SIDES[face].neon), strength), (now, before, since_hit, 0))
