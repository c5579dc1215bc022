"""How high a block must be to clear the floor and other blocks."""

import numpy as np

from cabinet.gfx.space import Floats
from games.tower.world.motion.stack import HALF_SIZE
from games.tower.world.motion.transforms import UP

NEIGHBOUR_RANGE = 2 * float(np.linalg.norm(HALF_SIZE))

_NEXT, _AFTER = [1, 2, 0], [2, 0, 1]


def clear_heights(poses: Floats, below: Floats) -> Floats:
    """Return the height at which each pose, lowered from above, would first touch the floor or a block.

    `below` holds the blocks under all of the poses, or one row of blocks for each pose.
    """
    below = np.broadcast_to(below, (len(poses), *below.shape[-3:]))
    rotations = poses[:, :3, :3]
    heights: Floats = np.abs(rotations[:, 1]) @ HALF_SIZE
    offsets = below[..., :3, 3] - poses[:, None, :3, 3] * (1 - UP)
    own, other = np.nonzero(np.hypot(offsets[..., 0], offsets[..., 2]) < NEIGHBOUR_RANGE)
    np.maximum.at(heights, own, _touching_heights(rotations[own], below[own, other, :3, :3], offsets[own, other]))
    return heights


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
