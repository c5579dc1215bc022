"""The fall as a function of time: the tower keels over, and each block leaves it, spins, lands and bounces to rest."""

import numpy as np

from cabinet.gfx.space import Floats
from games.tower.view import FIRST_IMPACT_MS, LAST_IMPACT_MS
from games.tower.world.motion.heap import heap
from games.tower.world.motion.poses import ACROSS, UP, posed, turn_vectors, turns
from games.tower.world.motion.stack import BLOCKS, HALF_SIZE, PER_LAYER
from games.tower.world.motion.sway import Lean, bends

KEEL = 4.2
"""How far the top would have leant after one second."""
FIRST_RELEASE_S, LAST_RELEASE_S = 0.16, 0.72
SHORTEST_BOUNCE_S, LONGEST_BOUNCE_S = 0.2, 0.52
HIGHEST_BOUNCE = 0.8
SKID = 0.22
"""The share of its throw that a block covers after it first lands."""
SPIN_BEFORE_LANDING = 0.86
SPIN_LAG = (1.1, 2.4)
"""Powers of the flight's share, so that neighbours do not turn in step."""
BURST = 2.4
FLIPS_ABOVE = 0.42
"""Blocks from above this share of the height turn right over."""
SECOND_BOUNCE_AT = 0.68

_SAME_SHAPE = np.array([np.diag(signs) for signs in ((1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1))], float)
_INSTANT_S = 1e-3


class Fall:
    """The higher a block stood, the later it lands, the further it goes and the more it spins and bounces."""

    def __init__(self, standing: Floats, side: int) -> None:
        self._standing = standing
        self._heights = standing[:, 1, 3]
        self._top = float(self._heights.max())
        self._direction = side * ACROSS
        order = np.argsort(np.argsort(self._heights))
        # The foot is level with itself, so its three blocks are put back in their own order.
        order[:PER_LAYER] = range(PER_LAYER)
        self._moves = (order >= PER_LAYER).astype(float)
        self.shares = shares = np.maximum(0, order - PER_LAYER) / (BLOCKS - PER_LAYER - 1)
        self._release_s = FIRST_RELEASE_S + (LAST_RELEASE_S - FIRST_RELEASE_S) * shares
        self._bounce_s = SHORTEST_BOUNCE_S + (LONGEST_BOUNCE_S - SHORTEST_BOUNCE_S) * shares
        last_landing_s = LAST_IMPACT_MS / 1000 - LONGEST_BOUNCE_S
        self.landing_s = FIRST_IMPACT_MS / 1000 + (last_landing_s - FIRST_IMPACT_MS / 1000) * shares**0.9
        self._rng = np.random.default_rng(side + 1)
        self._aim(heap(side)[order])
        self.heap = self.poses(LAST_IMPACT_MS / 1000)

    def poses(self, seconds: float) -> Floats:
        flown_s = np.clip(seconds - self._release_s, 0, self.landing_s - self._release_s)
        flight = flown_s / (self.landing_s - self._release_s)
        bounce = np.clip((seconds - self.landing_s) / self._bounce_s, 0, 1)
        skid = 1 - (1 - bounce) ** 2
        start = self._keeled(np.minimum(seconds, self._release_s)) if seconds < LAST_RELEASE_S else self._released
        places = start[:, :3, 3] + self._velocity * flown_s[:, None] + self._drop * flight[:, None] ** 2
        places += self._skid * skid[:, None]
        places[:, 1] += HIGHEST_BOUNCE * self.shares * _hops(bounce)
        spun = (SPIN_BEFORE_LANDING * flight**self._lag + (1 - SPIN_BEFORE_LANDING) * skid)[:, None]
        rotations = turns(self._spin * spun) @ start[:, :3, :3] @ turns(self._flip * spun)
        places[:, 1] = np.maximum(places[:, 1], np.abs(rotations[:, 1]) @ HALF_SIZE)
        return posed(rotations, places)

    def _keeled(self, seconds: Floats) -> Floats:
        """Each block as the leaning tower holds it, at a time of its own."""
        x, _, z = self._direction * KEEL
        return bends(self._heights, self._top, Lean(x, z, 0.0), self._moves * seconds**2) @ self._standing

    def _aim(self, rest: Floats) -> None:
        self._released = released = self._keeled(self._release_s)
        start = released[:, :3, 3]
        self._velocity = (start - self._keeled(self._release_s - _INSTANT_S)[:, :3, 3]) / _INSTANT_S
        # Neighbours part at once, or they would fly as one lump.
        outward = self._standing[:, :3, 3] * (1 - UP) + self._rng.normal(0, 0.5, (BLOCKS, 3))
        self._velocity += BURST * outward * np.sqrt(self.shares)[:, None]
        self._lag = self._rng.uniform(*SPIN_LAG, BLOCKS)
        self._skid = SKID * (rest[:, :3, 3] - self._standing[:, :3, 3]) * (1 - UP)
        self.landings = rest[:, :3, 3] - self._skid
        self._drop = self.landings - start - self._velocity * (self.landing_s - self._release_s)[:, None]
        # A block looks the same after a half turn, so it takes the shortest way to any of its four resting poses.
        ways = rest[:, None, :3, :3] @ _SAME_SHAPE @ released[:, None, :3, :3].swapaxes(2, 3)
        self._spin = turn_vectors(ways[np.arange(BLOCKS), np.trace(ways, axis1=2, axis2=3).argmax(1)])
        own_pivots = np.cross(UP, self._direction) @ released[:, :3, :3]
        axes = np.eye(3)[np.where(np.arange(BLOCKS) % 2, 0, 2)]
        self._flip = np.pi * axes * np.sign(own_pivots) * (self.shares > FLIPS_ABOVE)[:, None]


def _hops(bounce: Floats) -> Floats:
    """One hop of height 1, then a small one."""
    first, second = bounce / SECOND_BOUNCE_AT, (bounce - SECOND_BOUNCE_AT) / (1 - SECOND_BOUNCE_AT)
    heights: Floats = np.maximum(4 * first * (1 - first), 0.8 * second * (1 - second))
    return heights
