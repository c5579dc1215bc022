"""Poses the whole test rig for one moment of a view: every block, the claw and the bridge."""

from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.gfx.motion import lerp, smooth
from cabinet.gfx.space import Floats, as_array
from games.tower.rules import CURVE
from games.tower.view import FIRST_IMPACT_MS, LIFT, Phase, TowerView
from games.tower.world.motion.claw import HEADROOM, Grip, Joints, grip_at, head_pose, holds_block, joints_for, parked
from games.tower.world.motion.fall import Fall
from games.tower.world.motion.stack import BLOCKS, LENGTH, Position, Stack, height_after
from games.tower.world.motion.sway import bends, lean_at

FIRST_HEIGHT = height_after(0)
BUILD_DROP = 1.6
BUILD_SHARE_EACH = 0.2
"""One block takes this share of the build to arrive."""
WHOLE = np.ones(BLOCKS)
ARRIVALS = np.linspace(0, 1 - BUILD_SHARE_EACH, BLOCKS)
RETURN_AFTER_SHARE = 0.5
"""The claw returns to its start after this share of the fall."""


class RigPose(NamedTuple):
    blocks: Floats
    drawn: Floats
    """Each block's arrival runs from 0 to 1."""
    grip: Grip
    head: glm.mat4
    joints: Joints
    top: float
    """The bridge and the camera allow for this height, which rises just ahead of the tower."""


class Rig:
    """A rig holds only one tower's plans, so the same view and time always give the same pose."""

    def __init__(self, seed: int) -> None:
        self.stack = Stack(seed, CURVE.last_pull)
        self._fall: tuple[int, Fall] | None = None

    def fall(self, pulls: int) -> Fall:
        """The tower falls away from the claw."""
        if self._fall is None or self._fall[0] != pulls:
            side = -1 if parked(self.stack, pulls).heading > 0 else 1
            self._fall = pulls, Fall(self.stack.poses(pulls), side)
        return self._fall[1]

    def pose(self, view: TowerView, seconds: float, sway: float) -> RigPose:
        if view.phase is Phase.TUMBLE:
            return self.falling(view.pulls, view.elapsed_ms / 1000, view.progress, seconds, sway)
        if view.fallen:
            return self.fallen(view.pulls)
        if view.phase is Phase.PULL:
            return self.pulling(view.pulls + 1, view.progress, seconds, sway)
        standing = self.standing(view.pulls, seconds, sway)
        return _assembling(standing, view.progress) if view.phase is Phase.BUILD else standing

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

    def falling(self, pulls: int, fallen_s: float, progress: float, seconds: float, sway: float) -> RigPose:
        """The tower's sway fades out as the fall begins, so that nothing jumps."""
        if self._fall:
            self._fall[1].plan_ahead()
        fall, home = self.fall(pulls), smooth(progress, RETURN_AFTER_SHARE)
        blocks = fall.poses(fallen_s)
        if left := 1 - smooth(fallen_s, 0.0, FIRST_IMPACT_MS / 1000):
            blocks = bends(blocks[:, 1, 3], height_after(pulls), lean_at(seconds, sway), np.full(BLOCKS, left)) @ blocks
        at = Position(
            *(lerp(a, b, home) for a, b in zip(parked(self.stack, pulls), parked(self.stack, 0), strict=True))
        )
        return _rig_pose(blocks, Grip(at), lerp(height_after(pulls), FIRST_HEIGHT, home))

    def fallen(self, pulls: int) -> RigPose:
        return _rig_pose(self.fall(pulls).heap, Grip(parked(self.stack, 0)), FIRST_HEIGHT)


def _rig_pose(blocks: Floats, grip: Grip, top: float, bend: glm.mat4 | None = None) -> RigPose:
    head = head_pose(grip) if bend is None else glm.mat4(bend * head_pose(grip))
    return RigPose(blocks, WHOLE, grip, head, joints_for(head, top + HEADROOM), top)


def _assembling(standing: RigPose, progress: float) -> RigPose:
    drawn = np.clip((progress - ARRIVALS) / BUILD_SHARE_EACH, 0, 1)
    standing.blocks[:, 1, 3] += BUILD_DROP * (1 - drawn) ** 2
    return standing._replace(drawn=drawn)
