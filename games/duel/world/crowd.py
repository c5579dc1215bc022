"""The holographic crowd: hundreds of cut-outs in one mesh, which a vertex shader sways and makes leap."""

from dataclasses import replace
from functools import cache

import numpy as np

from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.mesh import Mesh
from cabinet.gfx.motion import approach
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture, blurred
from games.duel.rules import FACES, MOON, SUN, Face
from games.duel.view import DuelView, Phase
from games.duel.world.stands import AISLES, HALF_ARC, TIER_DEPTH, TIERS, around, tier

CELL = (60, 100)
CELL_PIXELS = 48
ANIMATED_TIERS = 4
"""The rows behind these are dim and far, and are baked with the set."""
SEAT_WIDTH = 0.56
AISLE_HALF_WIDTH = 0.5
EMPTY_SEATS = 0.07
CHEER_HALF_LIFE = 0.14
REVIEW_CHEER_MS = 1500
CHEER_PER_COIN = 0.12

TORSO = "M17 54Q17 44 25 43H35Q43 44 43 54L40 76L42 100H18L20 76Z"
HEADS = (
    circle(30, 32, 7.6),
    circle(30, 31, 9),
    "M22 33Q21 23 30 23Q39 23 38 33L40 46H20Z",
    "M22.5 33L21 22L26 25L29 18L33 24L39 21L37.5 33Q36 40 30 40Q24 40 22.5 33Z",
)
DOWN, HIP, CLAP = "M20 49L14 64L15 80", "M20 49L10 63L20 73", "M20 49L13 63L27 57"
FIST, HIGH, WIDE, OVER = "M20 49L9 42L11 27", "M20 48L15 31L15 14", "M20 48L11 35L6 20", "M20 48L12 32L23 17"
RESTING = ((DOWN, DOWN), (CLAP, CLAP), (HIP, FIST), (DOWN, CLAP), (HIGH, DOWN), (HIP, HIP), (FIST, DOWN), (DOWN, HIP))
CHEERING = (
    (WIDE, WIDE),
    (HIGH, HIGH),
    (FIST, HIGH),
    (OVER, OVER),
    (HIGH, WIDE),
    (FIST, FIST),
    (WIDE, HIGH),
    (HIGH, FIST),
)
GLOW_STICKS = {HIGH: "M15 14L11 4", FIST: "M11 27L8 16"}
"""Every other figure holds a glow stick, if its left arm is in one of these positions."""
FIGURES = len(RESTING)


@cache
def figures() -> Texture:
    """Resting figures lie above cheering ones. The channels are the body, the outline and the glow stick."""
    bodies, sticks = (Canvas(CELL[0] * FIGURES, CELL[1] * 2) for _ in range(2))
    for row, arms in enumerate((RESTING, CHEERING)):
        for column, (left, right) in enumerate(arms):
            cell = f"translate({column * CELL[0]} {row * CELL[1]})"
            bodies.fill(TORSO, transform=cell).fill(HEADS[column % len(HEADS)], transform=cell)
            bodies.stroke("M30 36V46", 7, transform=cell).stroke(left, 6.4, transform=cell)
            bodies.stroke(right, 6.4, transform=f"{cell} translate({CELL[0]} 0) scale(-1 1)")
            if column % 2 == 0 and left in GLOW_STICKS:
                sticks.stroke(GLOW_STICKS[left], 3.4, transform=cell)
    cover = bodies.mask(CELL_PIXELS * FIGURES)
    lit_from_above = 1 - np.roll(blurred(cover, 1.8), 1, axis=0)
    return Texture.of(cover, cover * lit_from_above * 2, sticks.mask(CELL_PIXELS * FIGURES))


def _bounds(texture: Texture) -> bytes:
    """Return each cell's drawn half width and height. Cards are cropped to these, as clear pixels cost time too."""
    reaches = []
    for row in np.split(texture.pixels[::-1, :, :3].any(axis=2), 2):
        for cell in np.split(row, FIGURES, axis=1):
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
        material = Material("duel/crowd.frag", "duel/crowd.vert", textures={"figures": figures()}, blend=Blend.OVER)
        self.front_rows = Prop(_mesh(range(ANIMATED_TIERS)), material)
        self._bounds = _bounds(figures())
        self.back_rows = Prop(_mesh(range(ANIMATED_TIERS, TIERS)), material).at(bounds=self._bounds)
        self.cheers = dict.fromkeys(FACES, 0.0)
        self._hush = 0.0

    def update(self, view: DuelView, seconds: float) -> None:
        for face, cheer in self.cheers.items():
            self.cheers[face] = approach(cheer, _cheer(view, face), seconds, CHEER_HALF_LIFE)
        self._hush = approach(self._hush, view.holding_breath, seconds, CHEER_HALF_LIFE)

    def draw(self) -> Draw:
        return self.front_rows.at(data=(self.cheers[SUN], self.cheers[MOON], self._hush, 0), bounds=self._bounds)


def _cheer(view: DuelView, face: Face) -> float:
    if view.result is None:
        return 0.0 if view.holding_breath else view.tally(face) * CHEER_PER_COIN
    tired = view.phase is Phase.REVIEW and view.elapsed_ms > REVIEW_CHEER_MS
    return float(view.striker is face and not tired)
