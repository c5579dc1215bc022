"""The duel's booth in the menu: one great coin that flips from sun to moon, with two small ones in orbit."""

import math
from collections.abc import Sequence

from pyglm import glm

from cabinet.gfx.motion import arch, ease, progress
from cabinet.gfx.scene import Draw
from cabinet.gfx.space import instances, place
from games.duel.world.coin_model import coin

FACE_SECONDS = 3.2
GLINT = (0.1, 0.4)
FLIP = (0.68, 1.0)
"""The glint and the flip are timed in shares of `FACE_SECONDS`."""
MIDDLE_HEIGHT = 1.0
RADIUS = 0.84
HOP = 0.14
ROCK_DEGREES = 12
SMALL_RADIUS = 0.2
ORBIT_RADIUS = 1.08
ORBIT_TILT = 38
ORBIT_SECONDS = 9.0
SPINS_AN_ORBIT = 3


class DuelEmblem:
    def __init__(self) -> None:
        self._coin = coin()

    def draws(self, stand: glm.mat4, seconds: float) -> Sequence[Draw]:
        faces_shown, share = divmod(seconds / FACE_SECONDS % 2, 1)
        flipped = progress(share, *FLIP)
        yaw = 180 * (faces_shown + ease(flipped)) - ROCK_DEGREES * math.cos(math.tau * share)
        coins = [place((0, MIDDLE_HEIGHT + HOP * arch(flipped), 0), yaw=yaw, scale=RADIUS)]
        coins += [_satellite(seconds / ORBIT_SECONDS % 1 + half) for half in (0, 0.5)]
        glint = (0, progress(share, *GLINT), 0, 0)
        return [self._coin.many(instances([glm.mat4(stand * each) for each in coins], data=glint))]


def _satellite(orbits: float) -> glm.mat4:
    angle = math.tau * orbits
    offset = glm.rotateZ(glm.vec3(math.cos(angle), 0, math.sin(angle)), math.radians(ORBIT_TILT)) * ORBIT_RADIUS
    at = glm.vec3(0, MIDDLE_HEIGHT, 0) + offset
    return place(at, yaw=360 * SPINS_AN_ORBIT * orbits, roll=ORBIT_TILT, scale=SMALL_RADIUS)
