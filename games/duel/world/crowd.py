"""The crowd: hundreds of cut-outs in one mesh, which a vertex shader sways and makes leap."""

from dataclasses import replace

import numpy as np

from cabinet.gfx.mesh import Mesh
from cabinet.gfx.motion import approach
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture
from games.duel.rules import FACES, MOON, SUN, Face
from games.duel.view import DuelView, Phase
from games.duel.world.spectators import FIGURES, spectators
from games.duel.world.stands import AISLES, HALF_ARC, TIER_DEPTH, TIERS, around, tier

ANIMATED_TIERS = 4
"""The rows behind these are dim and far, and are baked with the set."""
SEAT_WIDTH = 0.62
AISLE_HALF_WIDTH = 0.5
EMPTY_SEATS = 0.07
CHEER_HALF_LIFE = 0.14
REVIEW_CHEER_MS = 1500
CHEER_PER_COIN = 0.12


def _bounds(texture: Texture) -> bytes:
    """Return each cell's drawn half width and height. Cards are cropped to these, as clear pixels cost time too."""
    reaches = []
    for row in np.split(texture.pixels[::-1, :, 3], 2):
        for cell in np.split(row, len(FIGURES), axis=1):
            (ups, acrosses), (height, width) = cell.nonzero(), cell.shape
            reaches.append(((np.abs(acrosses + 0.5 - width / 2).max() + 1) / width, (ups.max() + 1.5) / height))
    return np.array(reaches, np.float32).tobytes()


def seats(tiers: range) -> Floats:
    """Return the figures' positions from the back row forward, so that nearer ones are drawn last."""
    rng = np.random.default_rng(tiers.stop)
    rows = []
    for number in reversed(tiers):
        radius, height = tier(number)
        step = np.degrees(SEAT_WIDTH / radius)
        degrees = np.arange(-HALF_ARC, HALF_ARC, step)
        degrees += rng.uniform(-0.25, 0.25, len(degrees)) * step
        clear = np.abs(degrees[:, None] - AISLES).min(axis=1) > np.degrees(AISLE_HALF_WIDTH / radius)
        taken = degrees[clear & (rng.random(len(degrees)) > EMPTY_SEATS)]
        rows.append(around(taken, radius + TIER_DEPTH / 2, height))
    return np.concatenate(rows)


def _mesh(tiers: range) -> Mesh:
    """Each figure's four corners are at its feet; uv says which corner, and the colour holds three random numbers."""
    feet = seats(tiers)
    corners = np.tile([(0, 0), (1, 0), (1, 1), (0, 1)], (len(feet), 1))
    triangles = np.arange(len(feet))[:, None] * 4 + (0, 1, 2, 0, 2, 3)
    mesh = Mesh.of(feet.repeat(4, axis=0), triangles, (0, 0, 1), corners)
    return replace(mesh, finishes=np.random.default_rng(6).random((len(feet), 6)).repeat(4, axis=0))


class Crowd:
    def __init__(self) -> None:
        material = Material("duel/crowd.frag", "duel/crowd.vert", textures={"figures": spectators()}, blend=Blend.OVER)
        self.front_rows = Prop(_mesh(range(ANIMATED_TIERS)), material)
        self._bounds = _bounds(spectators())
        self.back_rows = Prop(_mesh(range(ANIMATED_TIERS, TIERS)), material).at(bounds=self._bounds)
        self.cheers = dict.fromkeys(FACES, 0.0)
        self._hush = 0.0

    def update(self, view: DuelView, seconds: float) -> None:
        for face, cheer in self.cheers.items():
            self.cheers[face] = approach(cheer, _cheer(view, face), seconds, CHEER_HALF_LIFE)
        self._hush = approach(self._hush, view.suspense, seconds, CHEER_HALF_LIFE)

    def draw(self) -> Draw:
        return self.front_rows.at(data=(self.cheers[SUN], self.cheers[MOON], self._hush, 0), bounds=self._bounds)


def _cheer(view: DuelView, face: Face) -> float:
    if view.suspense:
        return 0.0
    if view.result is None:
        return view.tally(face) * CHEER_PER_COIN
    tired = view.phase is Phase.REVIEW and view.elapsed_ms > REVIEW_CHEER_MS
    return float(view.striker is face and not tired)
