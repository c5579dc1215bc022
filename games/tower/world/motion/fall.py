"""The fall as a function of time: the tower leans as one piece, breaks up, and its blocks land, bounce and settle.

There is no physics solver. A block's turn and its path over the floor are formulas. Its height is worked out once, from
the lowest block up: it drops freely, but never below the blocks before it. So no block passes through another.
"""

import math

import numpy as np

from cabinet.gfx.geometry import smoothstep
from cabinet.gfx.space import Floats
from games.tower.view import BREAK_MS, LAST_IMPACT_MS
from games.tower.world.motion.contact import clear_heights
from games.tower.world.motion.heap import resting_pose
from games.tower.world.motion.stack import BLOCKS, HEIGHT, LENGTH, PER_LAYER
from games.tower.world.motion.transforms import ACROSS, ALONG, UP, rigid_transforms, rotation_vectors, rotations_about

BREAK_S, END_S = BREAK_MS / 1000, LAST_IMPACT_MS / 1000
HINGE_REACH = LENGTH / math.sqrt(2)
"""The tower tips over the corner of its bottom layer."""
FULL_LEAN, LEAN_S, LEAN_POWER = 1.3, 1.2, 3.2
TRAIL_START, TRAIL_END = -0.8, 11.5
"""The layers land in a trail between these distances from the tower's axis, the highest furthest."""
TRAIL_Z, SWERVE = -1.9, 2.3
"""Layers slide off to alternate sides of the trail, so that they do not land on each other."""
FAN_OUT = 2.1
"""The blocks of a layer land this many times as far apart as they stood."""
FIRST_SETTLED_S, LAST_SETTLED_S = 1.7, 1.85
LEVELS_FROM, TURNS_FROM = 0.24, 0.55
"""A block keeps the tower's lean, and then its layer's heading, for these shares of its flight."""
GRAVITY, BOUNCE, FASTEST_BOUNCE = 46.0, 0.3, 3.6
FASTEST_RISE = 5.0
"""A block rises no faster than this to clear one that is coming under it."""
STEP_S = 1 / 40
PLANNED_PER_SECOND = 50
"""The heights are worked out about one block in each frame, while the tower still leans as one piece."""

_TIMES = np.linspace(BREAK_S, END_S, round((END_S - BREAK_S) / STEP_S) + 1)
_SHARES = np.maximum(0, np.arange(BLOCKS) - PER_LAYER) / (BLOCKS - PER_LAYER - 1)
_SETTLED_S = FIRST_SETTLED_S + (LAST_SETTLED_S - FIRST_SETTLED_S) * _SHARES
_MOVES = np.arange(BLOCKS) >= PER_LAYER
_EVERY_BLOCK = slice(None)


class Fall:
    """Inside, blocks are in order of landing: by layer, and in each layer from the side that the tower falls to."""

    def __init__(self, standing: Floats, side: int) -> None:
        self.side = side
        layers = (standing[:, 1, 3] // HEIGHT).astype(int)
        order = np.lexsort((np.where(layers > 0, -side * standing[:, 0, 3], np.arange(BLOCKS)), layers))
        self._ranks, self._standing = order.argsort(), standing[order]
        self._rest = self._aimed(layers[order])
        self._spins = np.zeros((BLOCKS, 3))
        self._track = np.tile(self._standing, (len(_TIMES), 1, 1, 1))
        self._rng = np.random.default_rng(layers)
        self._planned = PER_LAYER
        self.landing_s = np.full(BLOCKS, math.inf)
        """When each block first hits something. This and `landings` are filled in before the tower breaks up."""
        self.landings = np.zeros((BLOCKS, 3))

    def poses(self, seconds: float) -> Floats:
        self._plan(BLOCKS if seconds >= BREAK_S else PER_LAYER + round(seconds * PLANNED_PER_SECOND))
        poses = self._paths(np.array([min(seconds, END_S)]))[0]
        if seconds > BREAK_S:
            step, share = divmod(min((seconds - BREAK_S) / STEP_S, len(_TIMES) - 1 - 1e-9), 1)
            before, after = self._track[int(step) : int(step) + 2, :, 1, 3]
            poses[:, 1, 3] = before + (after - before) * share
        ordered: Floats = poses[self._ranks]
        return ordered

    def _aimed(self, layers: Floats) -> Floats:
        aimed, shares = self._standing.copy(), (layers[_MOVES, None] - 1) / (layers.max() - 1)
        along = self.side * (TRAIL_START + (TRAIL_END - TRAIL_START) * shares)
        aside = TRAIL_Z + SWERVE * np.sin(math.tau / 3 * layers[_MOVES, None])
        aimed[_MOVES, :3, 3] = FAN_OUT * aimed[_MOVES, :3, 3] * (1 - UP) + along * ACROSS + aside * ALONG
        return aimed

    def _paths(self, seconds: Floats, ranks: slice = _EVERY_BLOCK) -> Floats:
        """Return poses that ease from the leaning tower to the heap. Only their heights are still those of the lean."""
        standing = self._standing[ranks]
        leans = -self.side * FULL_LEAN * np.tanh((seconds[:, None] / LEAN_S) ** LEAN_POWER) * _MOVES[ranks]
        hinge = np.array([self.side * HINGE_REACH, HEIGHT, 0])
        places = hinge + (rotations_about(leans[..., None] * ALONG) @ (standing[:, :3, 3] - hinge)[..., None])[..., 0]
        flown = ((seconds[:, None] - BREAK_S) / (_SETTLED_S[ranks] - BREAK_S))[..., None]
        places += (self._rest[ranks, :3, 3] - places) * _eased(flown, 0.0) * (1 - UP)
        tilts = rotations_about(leans[..., None] * (1 - _eased(flown, LEVELS_FROM)) * ALONG)
        turns = rotations_about(self._spins[ranks] * _eased(flown, TURNS_FROM))
        return rigid_transforms(tilts @ turns @ standing[:, :3, :3], places)

    def _plan(self, count: int) -> None:
        for rank in range(self._planned, min(count, BLOCKS)):
            self._rest[rank] = resting_pose(self._rest[rank], self._rest[:rank], self._rng)
            self._spins[rank] = rotation_vectors(self._rest[rank, :3, :3] @ self._standing[rank, :3, :3].T)
            own = self._paths(_TIMES, slice(rank, rank + 1))[:, 0]
            heights, landing = _drop(own[:, 1, 3], clear_heights(own, self._track[:, :rank]))
            own[:, 1, 3] = heights
            self._track[:, rank] = own
            self.landing_s[rank], self.landings[rank] = _TIMES[landing], own[landing, :3, 3]
            self._planned = rank + 1


def _eased(shares: Floats, start: float) -> Floats:
    return smoothstep((shares - start) / (1 - start))


def _drop(leaning: Floats, clear: Floats) -> tuple[list[float], int]:
    """Return the heights of a block that leaves the lean and stays above `clear`, and when it lands hardest."""
    ramp = FASTEST_RISE * STEP_S * np.arange(len(clear))
    lowest = (np.maximum.accumulate((clear - ramp)[::-1])[::-1] + ramp).tolist()
    heights, speed, impacts = [float(leaning[0])], float(leaning[1] - leaning[0]) / STEP_S, [0.0]
    for floor in lowest[1:]:
        speed -= GRAVITY * STEP_S
        floor_speed = min(0.0, (floor - heights[-1]) / STEP_S)
        height = heights[-1] + speed * STEP_S
        impacts.append(floor_speed - speed if height < floor else 0.0)
        if height < floor:
            height, speed = floor, floor_speed + min(FASTEST_BOUNCE, BOUNCE * impacts[-1])
        heights.append(height)
    return [*heights[:-1], lowest[-1]], int(np.argmax(impacts))
