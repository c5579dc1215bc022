"""The menu booth's emblem: a mole that peeks out of a molehill, waves and ducks."""

from dataclasses import replace

import numpy as np
from msgspec import structs
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, merge
from cabinet.gfx.motion import ease_in, lerp, overshoot, progress, smooth, wobble
from cabinet.gfx.scene import Draw, Prop
from cabinet.gfx.shapes import lathe
from cabinet.gfx.space import ORIGIN, place
from games.moles.rules import Kind
from games.moles.world.creatures.mole import build_mole
from games.moles.world.creatures.poses import Pose, idle
from games.moles.world.creatures.renderer import CreatureRenderer
from games.moles.world.materials import scenery_material
from games.moles.world.plants import daisy, tuft
from games.moles.world.soil import molehill_mesh

TURF = Finish(light("#3f9a2c"), gloss=0.1)
HILL_HEIGHT = 0.36
SCALE = 0.76
LOOP_S = 6.0
PEEKING = -0.8
LEAPS_AT_S, DUCKS_AT_S = 0.9, 5.6
TUFTS = 26
COARSENESS = 1.7


class MoleEmblem:
    def __init__(self) -> None:
        self._mole = CreatureRenderer(Kind.MOLE, build_mole(COARSENESS))
        bank = lathe([(1.0, 0), (0.98, 0.14), (0.9, 0.29), (0.75, HILL_HEIGHT)], 24).painted(TURF)
        grass = tuft(9, height=0.24, spread=0.08, width=0.022, joints=1, seed=3)
        plants = [grass.moved(place(yaw=360 * n / TUFTS) * place((0, 0.1 + 0.1 * (n % 2), 0.93))) for n in range(TUFTS)]
        flowers = [daisy(color).moved(place((x, 0.2, 0.5))) for x, color in ((-0.8, "#ffffff"), (0.78, "#ff9ec7"))]
        soil = molehill_mesh(clods=14, sides=24).moved(place((0, HILL_HEIGHT, 0), scale=(SCALE, 1, SCALE)))
        soil = replace(soil, positions=np.maximum(soil.positions, (-1, 0, -1)))
        self._hill = Prop(merge(bank, soil, *plants, *flowers), scenery_material())

    def draws(self, stand: glm.mat4, seconds: float) -> list[Draw]:
        ground = glm.mat4(stand * place((0, HILL_HEIGHT, 0), scale=SCALE))
        pose = _peeking(seconds)
        stance = glm.mat4(ground * pose.stance(ORIGIN, lean=4))
        mole = self._mole.draws(pose, self._mole.bones(pose), stance, ground=ground[3].y)
        return [self._hill.at(stand), *mole]


def _peeking(seconds: float) -> Pose:
    time, pose = seconds % LOOP_S, idle(Kind.MOLE, seconds, 0)
    out = overshoot((time - LEAPS_AT_S) / 0.25) - ease_in(progress(time, DUCKS_AT_S, DUCKS_AT_S + 0.2))
    waving = smooth(time, 1.3, 1.6) - smooth(time, 4.2, 4.5)
    return structs.replace(
        pose,
        height=lerp(PEEKING, 0.1, out),
        stretch=pose.stretch + 0.2 * wobble(time - LEAPS_AT_S, 3, 0.14),
        arms=(0.0, waving * pose.arms[1]),
    )
