"""The fall as a function of time: the tower keels over, and each block leaves it, spins, lands and bounces to rest."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from cabinet.gfx.space import Floats
from games.tower.view import FIRST_IMPACT_MS, LAST_IMPACT_MS
from games.tower.world.motion.heap import heap
from games.tower.world.motion.stack import BLOCKS, HALF_SIZE, PER_LAYER
from games.tower.world.motion.sway import Lean, bends
from games.tower.world.motion.transforms import UP, rigid_transforms, rotation_vectors, rotations_about

LEAN_PER_SECOND_SQUARED = 4.2
FIRST_RELEASE_S, LAST_RELEASE_S = 0.16, 0.72
SHORTEST_BOUNCE_S, LONGEST_BOUNCE_S = 0.2, 0.52
HIGHEST_BOUNCE = 0.8
SKID = 0.22
"""A block covers this share of its throw after it first lands."""
SPIN_BEFORE_LANDING = 0.86
SPIN_LAG = (1.1, 2.4)
"""Each block's spin follows a power of time in this range, so that neighbours do not turn in step."""
BURST = 2.4
FLIPS_ABOVE = 0.42
"""Blocks from above this share of the height turn right over."""
SECOND_BOUNCE_AT = 0.68

_SAME_SHAPE = np.array([np.diag(signs) for signs in ((1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1))], float)
_INSTANT_S = 1e-3
_FLIP_AXES = np.eye(3)[np.where(np.arange(BLOCKS) % 2, 0, 2)]
_RANDOM_OFFSETS = {
    side: (rng.normal(0, 0.5, (BLOCKS, 3)), rng.uniform(*SPIN_LAG, BLOCKS))
    for side, rng in ((-1, np.random.default_rng(0)), (1, np.random.default_rng(2)))
}

# The arrays below are indexed by a block's rank in height.
_SHARES = np.maximum(0, np.arange(BLOCKS) - PER_LAYER) / (BLOCKS - PER_LAYER - 1)
_RELEASE_S = FIRST_RELEASE_S + (LAST_RELEASE_S - FIRST_RELEASE_S) * _SHARES
_BOUNCE_S = SHORTEST_BOUNCE_S + (LONGEST_BOUNCE_S - SHORTEST_BOUNCE_S) * _SHARES
_LANDING_S = FIRST_IMPACT_MS / 1000 + ((LAST_IMPACT_MS - FIRST_IMPACT_MS) / 1000 - LONGEST_BOUNCE_S) * _SHARES**0.9


class _Launch(NamedTuple):
    poses: Floats
    velocity: Floats
    lag: Floats


class _Path(NamedTuple):
    landings: Floats
    drop: Floats
    skid: Floats


class Fall:
    """The higher a block stood, the later it lands, the further it goes and the more it spins and bounces.

    Nothing flies for the first few frames, so the flights can be worked out over those, a part in each.
    """

    def __init__(self, standing: Floats, side: int) -> None:
        self._standing, self._side = standing, side
        self._heights = standing[:, 1, 3]
        self._top = float(self._heights.max())
        self._order = order = self._heights.argsort().argsort()
        # The three bottom blocks tie in height, so they keep their original order.
        order[:PER_LAYER] = range(PER_LAYER)
        self._moves = order >= PER_LAYER
        self.shares, self.landing_s = _SHARES[order], _LANDING_S[order]
        self._release_s, self._bounce_s = _RELEASE_S[order], _BOUNCE_S[order]
        self._planned = 0

    def plan_ahead(self) -> None:
        """Work out one more part of the flights. Any part that is needed sooner is worked out on demand."""
        self._planned += 1
        list(islice(self._parts(), self._planned))

    @property
    def landings(self) -> Floats:
        return self._path.landings

    @cached_property
    def heap(self) -> Floats:
        return self._flown(LAST_IMPACT_MS / 1000)

    def poses(self, seconds: float) -> Floats:
        if seconds <= FIRST_RELEASE_S:
            return _above_the_plate(self._leaning(np.full(BLOCKS, seconds)))
        return self._flown(seconds) if seconds < LAST_IMPACT_MS / 1000 else self.heap

    def _parts(self) -> Iterator[object]:
        yield self._launch
        yield self._path
        yield self._spin
        yield self._flip

    def _flown(self, seconds: float) -> Floats:
        launch, path, flight_s = self._launch, self._path, self.landing_s - self._release_s
        flown_s = np.minimum(np.maximum(seconds - self._release_s, 0), flight_s)
        flight = flown_s / flight_s
        bounce = np.minimum(np.maximum((seconds - self.landing_s) / self._bounce_s, 0), 1)
        skid = 1 - (1 - bounce) ** 2
        start = self._leaning(np.minimum(seconds, self._release_s)) if seconds < LAST_RELEASE_S else launch.poses
        places = start[:, :3, 3] + launch.velocity * flown_s[:, None] + path.drop * flight[:, None] ** 2
        places += path.skid * skid[:, None]
        places[:, 1] += HIGHEST_BOUNCE * self.shares * _hops(bounce)
        spun = (SPIN_BEFORE_LANDING * flight**launch.lag + (1 - SPIN_BEFORE_LANDING) * skid)[:, None]
        spin, flip = rotations_about(np.stack([self._spin, self._flip]) * spun)
        return _above_the_plate(rigid_transforms(spin @ start[:, :3, :3] @ flip, places))

    def _leaning(self, seconds: Floats) -> Floats:
        """Return each block's pose in the leaning tower, each at its own time."""
        lean = Lean(self._side * LEAN_PER_SECOND_SQUARED, 0.0, 0.0)
        return bends(self._heights, self._top, lean, self._moves * seconds**2) @ self._standing

    @cached_property
    def _launch(self) -> _Launch:
        released, (scatter, lag) = self._leaning(self._release_s), _RANDOM_OFFSETS[self._side]
        velocity = (released[:, :3, 3] - self._leaning(self._release_s - _INSTANT_S)[:, :3, 3]) / _INSTANT_S
        # Neighbours part at once, or they would fly as one lump.
        outward = self._standing[:, :3, 3] * (1 - UP) + scatter
        return _Launch(released, velocity + BURST * outward * np.sqrt(self.shares)[:, None], lag)

    @cached_property
    def _path(self) -> _Path:
        rest, launch = heap(self._side)[self._order, :3, 3], self._launch
        skid = SKID * (rest - self._standing[:, :3, 3]) * (1 - UP)
        thrown_to = launch.poses[:, :3, 3] + launch.velocity * (self.landing_s - self._release_s)[:, None]
        return _Path(rest - skid, rest - skid - thrown_to, skid)

    @cached_property
    def _spin(self) -> Floats:
        """A block looks the same after a half turn, so it takes the shortest way to any of its four resting poses."""
        rest = heap(self._side)[self._order]
        ways = rest[:, None, :3, :3] @ _SAME_SHAPE @ self._launch.poses[:, None, :3, :3].swapaxes(2, 3)
        return rotation_vectors(ways[np.arange(BLOCKS), np.trace(ways, axis1=2, axis2=3).argmax(1)])

    @cached_property
    def _flip(self) -> Floats:
        own_pivots = -self._side * self._launch.poses[:, 2, :3]
        flips: Floats = np.pi * _FLIP_AXES * np.sign(own_pivots) * (self.shares > FLIPS_ABOVE)[:, None]
        return flips


def _above_the_plate(poses: Floats) -> Floats:
    poses[:, 1, 3] = np.maximum(poses[:, 1, 3], np.abs(poses[:, 1, :3]) @ HALF_SIZE)
    return poses


def _hops(bounce: Floats) -> Floats:
    """A block makes one hop of height 1, and then a small one."""
    first, second = bounce / SECOND_BOUNCE_AT, (bounce - SECOND_BOUNCE_AT) / (1 - SECOND_BOUNCE_AT)
    heights: Floats = np.maximum(4 * first * (1 - first), 0.8 * second * (1 - second))
    return heights
