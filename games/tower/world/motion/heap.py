"""Where fallen blocks come to rest: each is lowered onto those before it, at the tilt that lets it lie lowest."""

import math
from functools import cache
from itertools import product

import numpy as np

from cabinet.gfx.space import Floats
from games.tower.world.motion.stack import BLOCKS, HALF_SIZE, PER_LAYER, aligned_position, block_poses, slot_of
from games.tower.world.motion.transforms import ACROSS, ALONG, UP, rigid_transforms, rotations_about

PLATE_RADIUS = 5.6
FURTHEST_CENTRE = PLATE_RADIUS - 1.6
THROW = 1.7
"""On average, the last blocks land this far from the tower's foot."""
FIRST_SCATTER, LAST_SCATTER = 1.2, 2.5
DEPTH_SHARE = 0.78
"""The heap is an oval, so that its front stays in the picture."""
SEED = 4
SPOTS_TRIED = 20
MAX_PITCH, MAX_ROLL = 0.42, 0.3
NEIGHBOUR_RANGE = 2 * float(np.linalg.norm(HALF_SIZE))

_NUDGES = np.array(list(product((0, -0.5, 0.5, -1, 1), (0, -1, 1)))) * (MAX_PITCH, MAX_ROLL)
_REFINEMENTS = (1.0, 0.3, 0.08)
_NEXT, _AFTER = [1, 2, 0], [2, 0, 1]
_HALF_TURN = np.diag([-1.0, 1.0, -1.0, 1.0])


@cache
def heap(side: int) -> Floats:
    """Return the resting poses in order of landing, for a fall to the left (−1) or right (1). The foot stays."""
    poses = block_poses([aligned_position(slot_of(place)) for place in range(PER_LAYER)])
    if side < 0:
        return np.concatenate([poses, _HALF_TURN @ heap(1)[PER_LAYER:]])
    rng = np.random.default_rng(SEED)
    for place in range(PER_LAYER, BLOCKS):
        tried = _lowered(_spots(place / BLOCKS, rng), poses)
        poses = np.concatenate([poses, _tilted(tried[tried[:, 1, 3].argmin()], poses)[None]])
    return poses


def _spots(share: float, rng: np.random.Generator) -> Floats:
    scatter = FIRST_SCATTER + (LAST_SCATTER - FIRST_SCATTER) * math.sqrt(share)
    spots = ACROSS * THROW * share + rng.normal(0, scatter, (SPOTS_TRIED, 3)) * (1 - UP)
    spots *= np.minimum(1.0, FURTHEST_CENTRE / np.linalg.norm(spots, axis=1, keepdims=True))
    headings = rng.uniform(0, math.pi, (SPOTS_TRIED, 1))
    return rigid_transforms(rotations_about(headings * UP), spots * (1, 1, DEPTH_SHARE))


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
    """Lower each pose on its own until it touches the floor or a block."""
    rotations, spots = poses[:, :3, :3], poses[:, :3, 3] * (1 - UP)
    heights = np.abs(rotations[:, 1]) @ HALF_SIZE
    offsets = below[None, :, :3, 3] - spots[:, None]
    own, other = np.nonzero(np.hypot(offsets[..., 0], offsets[..., 2]) < NEIGHBOUR_RANGE)
    np.maximum.at(heights, own, _touching_heights(rotations[own], below[other, :3, :3], offsets[own, other]))
    return rigid_transforms(rotations, spots + heights[:, None] * UP)


def _touching_heights(own: Floats, other: Floats, offsets: Floats) -> Floats:
    """Return the greatest height at which each box touches its partner, by the separating axis test."""
    a, b = own.swapaxes(1, 2)[:, :, None], other.swapaxes(1, 2)[:, None]
    crossed = (a[..., _NEXT] * b[..., _AFTER] - a[..., _AFTER] * b[..., _NEXT]).reshape(-1, 9, 3)
    axes = np.concatenate([a[:, :, 0], b[:, 0], crossed], 1)
    girth = (np.abs(axes @ own) + np.abs(axes @ other)) @ HALF_SIZE + 1e-9
    apart = (axes @ offsets[..., None])[..., 0]
    rise = np.where(np.abs(axes[..., 1]) < 1e-12, 1e-12, axes[..., 1])
    middle, half = apart / rise, girth / np.abs(rise)
    top, bottom = (middle + half).min(1), (middle - half).max(1)
    return np.where(bottom < top, top, 0.0)
