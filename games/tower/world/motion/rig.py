"""Poses the whole test rig for one moment of a view: every block, the claw and the bridge."""

from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.gfx.motion import lerp, smooth
from cabinet.gfx.space import Floats, as_array
from games.tower.rules import CURVE
from games.tower.view import BREAK_MS, LAST_IMPACT_MS, LIFT, Phase, TowerView
from games.tower.world.motion.claw import HEADROOM, Grip, Joints, grip_at, head_pose, holds_block, joints_for, parked
from games.tower.world.motion.fall import Fall
from games.tower.world.motion.stack import BLOCKS, LENGTH, Position, Stack, height_after
from games.tower.world.motion.sway import bends, lean_at

FIRST_HEIGHT = height_after(0)
BUILD_DROP = 1.6
BUILD_SHARE_EACH = 0.2
"""One block takes this share of the build to arrive."""
WHOLE = np.ones(BLOCKS)
ARRIVAL_STARTS = np.linspace(0, 1 - BUILD_SHARE_EACH, BLOCKS)
HOISTING_S = (0.1, 1.2)
HOME_BY_SHARE = 0.7
"""The claw is home by this share of the build, before the top layers arrive."""


class RigPose(NamedTuple):
    blocks: Floats
    arrived: Floats
    """Each block's arrival runs from 0 to 1."""
    grip: Grip
    head: glm.mat4
    joints: Joints
    top: float
    """The bridge and the camera allow for this height, which rises just ahead of the tower."""
    hoist: float = 0.0
    """The gantry draws up its left (−1) or right (1) leg, out of the way of a fall."""


class Rig:
    """A rig holds only one tower's plans, so the same view and time always give the same pose."""

    def __init__(self, seed: int) -> None:
        self.stack = Stack(seed, CURVE.last_pull)
        self._fall: tuple[int, Fall] | None = None

    def fall(self, pulls: int) -> Fall:
        if self._fall is None or self._fall[0] != pulls:
            self._fall = pulls, Fall(self.stack.poses(pulls), self.fall_side(pulls))
        return self._fall[1]

    def fall_side(self, pulls: int) -> int:
        """The tower falls away from the claw: to the left (−1) or to the right (1)."""
        return -1 if parked(self.stack, pulls).heading > 0 else 1

    def pose(self, view: TowerView, seconds: float, sway: float, last: RigPose | None = None) -> RigPose:
        if view.phase is Phase.BUILD:
            return self.building(view.progress, seconds, sway, last)
        if view.phase is Phase.TUMBLE:
            return self.falling(view.pulls, view.elapsed_ms / 1000, seconds, sway)
        if view.fallen:
            return self.fallen(view.pulls)
        if view.phase is Phase.PULL:
            return self.pulling(view.pulls + 1, view.claw_progress, seconds, sway)
        return self.standing(view.pulls, seconds, sway)

    def standing(self, pulls: int, seconds: float, sway: float) -> RigPose:
        blocks, top = self.stack.poses(pulls), height_after(pulls)
        blocks = bends(blocks[:, 1, 3], top, lean_at(seconds, sway), WHOLE) @ blocks
        return _rig_pose(blocks, Grip(parked(self.stack, pulls)), top)

    def pulling(self, pull: int, progress: float, seconds: float, sway: float) -> RigPose:
        move, grip = self.stack.moves[pull - 1], grip_at(self.stack, pull, progress)
        top = lerp(height_after(pull - 1), height_after(pull), smooth(progress, 0.0, LIFT.start + 0.1))
        blocks = self.stack.poses(pull if progress > LIFT.start else pull - 1)
        if holds_block(progress):
            blocks[move.block] = as_array(glm.translate(head_pose(Grip(grip.at)), (0, 0, -LENGTH / 2)))
        heights, weights = np.empty(BLOCKS + 1), np.ones(BLOCKS + 1)
        heights[:-1], heights[-1], weights[-1] = blocks[:, 1, 3], grip.at.height, grip.follow
        bent = bends(heights, top, lean_at(seconds, sway, progress, grip.at.heading), weights)
        return _rig_pose(bent[:-1] @ blocks, grip, top, glm.mat4(*bent[-1].T.ravel().tolist()))

    def falling(self, pulls: int, fallen_s: float, seconds: float, sway: float) -> RigPose:
        """The tower's sway fades out as the fall begins, so that nothing jumps."""
        blocks, top = self.fall(pulls).poses(fallen_s), height_after(pulls)
        if left := 1 - smooth(fallen_s, 0.0, BREAK_MS / 2000):
            blocks = bends(blocks[:, 1, 3], top, lean_at(seconds, sway), np.full(BLOCKS, left)) @ blocks
        hoisted = smooth(fallen_s, *HOISTING_S)
        return _rig_pose(blocks, Grip(parked(self.stack, pulls)), top)._replace(hoist=self.fall_side(pulls) * hoisted)

    def fallen(self, pulls: int) -> RigPose:
        return self.falling(pulls, LAST_IMPACT_MS / 1000, 0.0, 0.0)

    def building(self, progress: float, seconds: float, sway: float, last: RigPose | None) -> RigPose:
        """The claw and the bridge return from where the `last` tower left them."""
        standing = self.standing(0, seconds, sway)
        arrived = np.clip((progress - ARRIVAL_STARTS) / BUILD_SHARE_EACH, 0, 1)
        standing.blocks[:, 1, 3] += BUILD_DROP * (1 - arrived) ** 2
        start, home = last or standing, smooth(progress, 0.0, HOME_BY_SHARE)
        at = Position(*(lerp(a, b, home) for a, b in zip(start.grip.at, standing.grip.at, strict=True)))
        pose = _rig_pose(standing.blocks, Grip(at), lerp(start.top, FIRST_HEIGHT, home))
        return pose._replace(arrived=arrived, hoist=start.hoist * (1 - home))


def _rig_pose(blocks: Floats, grip: Grip, top: float, bend: glm.mat4 | None = None) -> RigPose:
    head = head_pose(grip) if bend is None else glm.mat4(bend * head_pose(grip))
    return RigPose(blocks, WHOLE, grip, head, joints_for(head, top + HEADROOM), top)
