"""Animates a booth, which rolls forward and lights up when it is chosen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pyglm import glm

from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.lighting import Lamp
from cabinet.gfx.motion import approach, lerp
from cabinet.gfx.scene import Draw
from cabinet.gfx.space import place
from cabinet.gfx.sprites import GROUND_DISC
from cabinet.presentation import Emblem
from cabinet.screens.menu.view import Booth
from cabinet.screens.menu.world import booth_model

INWARD_DEGREES_PER_UNIT = 2.2
RESTING_SCALE, RESTING_LIGHT = 0.9, 0.5
INWARD_SHARE_PER_UNIT = 0.05
ROLL_HALF_LIFE = 0.06
SNAP_DISTANCE = 0.004
LAMP_IN_BOOTH, LAMP_REACH = (0.0, 2.9, 2.0), 5.0
LAMP_COLOR = light("#ffe2b8", 2.4)
SIGN_STRENGTH = 2.0
CONTACT_SHADOW = place((0, 0.01, 0.2), scale=(3.1, 1, 2.2))
FLOOR_GLOW, FLOOR_GLOW_STRENGTH = place((0, 0.01, 2.2), scale=(3.2, 1, 1.8)), 0.5


class Pose(NamedTuple):
    x: float
    advance: float
    chosen: float
    """This runs from 0 at rest to 1 when fully chosen."""


class AnimatedBooth:
    """Its draws are kept while it is at rest, and only its emblem is drawn anew."""

    def __init__(self, info: Booth, emblem: Emblem) -> None:
        self.game = info.game
        self.color: RGB = light(info.theme.accent)
        self.home = 0.0
        self._body, self._sign = booth_model.booth_body(info), booth_model.booth_sign(info)
        self._emblem = emblem
        self._info = info
        self._set_pose(Pose(0.0, 0.0, 0.0))

    def move_toward(self, wanted: Pose, seconds: float) -> None:
        self.home = wanted.x
        if self.pose != wanted:
            pose = Pose(*(approach(*ends, seconds, ROLL_HALF_LIFE) for ends in zip(self.pose, wanted, strict=True)))
            self._set_pose(wanted if math.dist(pose, wanted) < SNAP_DISTANCE else pose)

    def repaint_sign(self) -> None:
        self._sign = booth_model.booth_sign(self._info)
        self._set_pose(self.pose)

    def emblem_draws(self, seconds: float) -> Sequence[Draw]:
        return self._emblem.draws(self._stand, seconds)

    def _set_pose(self, pose: Pose) -> None:
        self.pose, level = pose, lerp(RESTING_LIGHT, 1, pose.chosen)
        at = pose.x * (1 - INWARD_SHARE_PER_UNIT * pose.advance), 0, pose.advance
        yaw = -pose.x * INWARD_DEGREES_PER_UNIT
        self.matrix = matrix = place(at, yaw=yaw, scale=lerp(RESTING_SCALE, 1, pose.chosen))
        x, y, z = matrix * glm.vec3(LAMP_IN_BOOTH)
        self.lamp = Lamp((x, y, z), scaled(LAMP_COLOR, level**2), LAMP_REACH)
        self._stand = glm.mat4(matrix * place(booth_model.STAND))
        self.draws = [
            self._sign.at(matrix, tint=(*scaled(self.color, SIGN_STRENGTH * level), 1)),
            self._body.at(matrix, tint=(level, level, level, 1)),
            GROUND_DISC.at(glm.mat4(matrix * CONTACT_SHADOW), tint=(0, 0, 0, 1)),
        ]
        if pose.chosen:
            glow = scaled(self.color, FLOOR_GLOW_STRENGTH * pose.chosen)
            self.draws.append(GROUND_DISC.at(glm.mat4(matrix * FLOOR_GLOW), tint=(*glow, 0)))
