"""The duel's booth in the menu: one great coin that turns, with two small ones in orbit."""

import math
from collections.abc import Sequence

from pyglm import glm

from cabinet.gfx.scene import Draw
from cabinet.gfx.space import instances, place
from games.duel.world.minting import coin

TURN_SECONDS = 7.0
LINGER = 0.4
"""How much longer it dwells on its faces than on its edge."""
RADIUS = 0.8
SMALL_RADIUS = 0.2
ORBIT_RADIUS = 1.0
ORBIT_TILT = 24
GLINT_SECONDS = 0.8


class TurningCoin:
    def __init__(self) -> None:
        self._coin = coin()

    def draws(self, stand: glm.mat4, seconds: float) -> Sequence[Draw]:
        turn = math.tau * (seconds / TURN_SECONDS % 1)
        middle = glm.vec3(0, 1.05 + 0.04 * math.sin(2 * turn), 0)
        coins = [place(middle, yaw=math.degrees(turn - LINGER * math.sin(2 * turn)), scale=RADIUS)]
        for side in (-1, 1):
            orbit = glm.rotateZ(glm.vec3(math.cos(turn), 0, math.sin(turn)), math.radians(ORBIT_TILT))
            at = middle + orbit * (side * ORBIT_RADIUS)
            coins.append(place(at, yaw=math.degrees(3 * turn) + 90 * side + 90, roll=ORBIT_TILT, scale=SMALL_RADIUS))
        glint = min(1.0, seconds % (TURN_SECONDS / 2) / GLINT_SECONDS)
        return [self._coin.many(instances([glm.mat4(stand * each) for each in coins], data=(0, glint, 0, 0)))]
