"""Where fallen blocks come to rest: each is lowered onto those before it, at the tilt that lets it lie lowest."""

from itertools import product

import numpy as np

from cabinet.gfx.space import Floats
from games.tower.world.motion.contact import clear_heights
from games.tower.world.motion.transforms import ACROSS, ALONG, UP, rigid_transforms, rotations_about

SCATTER, MAX_TURN = 0.8, 0.55
NEAREST_Z = 1.5
"""The blocks stay behind the gantry's legs."""
SPOTS_TRIED = 10
MAX_PITCH, MAX_ROLL = 0.42, 0.3

_NUDGES = np.array(list(product((0, -0.5, 0.5, -1, 1), (0, -1, 1)))) * (MAX_PITCH, MAX_ROLL)
_REFINEMENTS = (1.0, 0.3, 0.08)


def resting_pose(aimed: Floats, below: Floats, rng: np.random.Generator) -> Floats:
    """Return the lowest of a few resting poses near the level pose that a block is `aimed` at."""
    spots = aimed[:3, 3] + rng.uniform(-SCATTER, SCATTER, (SPOTS_TRIED, 3))
    spots[:, 2] = np.minimum(spots[:, 2], NEAREST_Z)
    turns = rotations_about(rng.uniform(-MAX_TURN, MAX_TURN, (SPOTS_TRIED, 1)) * UP)
    tried = _lowered(rigid_transforms(turns @ aimed[:3, :3], spots), below)
    return _tilted(tried[tried[:, 1, 3].argmin()], below)


def _tilted(level: Floats, below: Floats) -> Floats:
    tilt, rested = np.zeros(2), level
    for scale in _REFINEMENTS:
        tilts = tilt + _NUDGES * scale
        rotations = rotations_about(tilts[:, :1] * ACROSS + tilts[:, 1:] * ALONG)
        poses = _lowered(level @ rigid_transforms(rotations, 0), below)
        best = poses[:, 1, 3].round(6).argmin()
        tilt, rested = tilts[best], poses[best]
    return rested


def _lowered(poses: Floats, below: Floats) -> Floats:
    poses[:, 1, 3] = clear_heights(poses, below)
    return poses
