"""The points that the blocks and the arm take up."""

import numpy as np

from cabinet.gfx.space import as_array
from games.tower.world.arm import arm_mesh, bones_for
from games.tower.world.motion.stack import HALF_SIZE

CORNERS = np.array([(x, y, z, 1) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)]) * (*HALF_SIZE, 1)
_ARM = arm_mesh()
_POINTS = [np.unique(_ARM.positions[_ARM.bones == bone].round(2), axis=0) for bone in np.unique(_ARM.bones)]


def corners(poses):
    return (CORNERS @ poses.swapaxes(-1, -2))[..., :3]


def arm_points(pose):
    bones = map(as_array, bones_for(pose.grip, pose.head, pose.joints))
    return np.vstack([points @ bone[:3, :3].T + bone[:3, 3] for points, bone in zip(_POINTS, bones, strict=True)])
