"""The one work lamp and its cone of dusty light. It hangs over the back of the tower, clear of the claw."""

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import cylinder, lathe, ring, sheet, tube
from cabinet.gfx.space import place
from cabinet.gfx.sprites import halos
from games.tower.style import AMBER, CYAN, ICE, STEEL

LAMP_X, LAMP_Z, ABOVE_TOWER = -0.4, -3.0, 1.35
AIMED_AT = glm.vec3(0.6, 0.0, LAMP_Z)
BEAM_HALF_WIDTH, BEAM_LENGTH = 6.6, 10.0
CABLE_LENGTH, TURNS_BY = 20.0, 6.0
MOUTH, MOUTH_Y = 0.62, -0.5
SHOWS_GLASS_DEGREES = 24

HOUSING = Finish(light(STEEL, 2.0), gloss=0.7, metal=0.3)
TRIM = Finish(light(CYAN), glow=0.7)
BAND = Finish(light(AMBER), glow=0.4)
GLASS = Finish(light(ICE), glow=3.2)
BEAM = (*light("#62c4ff", 0.34), 0.0)
GLARE = light("#7fd4ff", 0.55)


def lamp_position(top: float) -> glm.vec3:
    return glm.vec3(LAMP_X, top + ABOVE_TOWER, LAMP_Z)


def _body() -> Mesh:
    shade = lathe([(MOUTH, MOUTH_Y), (MOUTH, -0.36), (0.52, -0.1), (0.3, 0.12), (0.26, 0.55), (0, 0.6)])
    fins = (cylinder(0.36, 0.035, 0.01).moved(place((0, y, 0))).painted(TRIM) for y in (0.22, 0.34, 0.46))
    return merge(
        shade.painted(HOUSING),
        lathe([(0, MOUTH_Y - 0.02), (MOUTH - 0.04, MOUTH_Y)]).painted(GLASS),
        ring(MOUTH, 0.045).moved(place((0, MOUTH_Y, 0))).painted(TRIM),
        ring(0.56, 0.035).moved(place((0, -0.18, 0))).painted(BAND),
        *fins,
    )


class WorkLamp:
    def __init__(self) -> None:
        self._body = Prop(_body(), Material(defines=("NO_SHADOWS",), casts_shadow=False))
        self._cable = Prop(tube([(0, 0, 0), (0, CABLE_LENGTH, 0)], 0.05).painted(HOUSING), self._body.material)
        edges = ((-1, 1), (0, MOUTH / BEAM_HALF_WIDTH))
        fan = sheet(np.array([[(side * width, y, 0) for side in (-1, 1)] for y, width in edges]))
        self.beam = Prop(fan, Material("tower/beam.frag", blend=Blend.OVER))
        self.props = self._body, self._cable, self.beam

    def draws(self, at: glm.vec3, turn: float) -> list[Draw]:
        """`turn` runs from −1 to 1, and swings the lamp to the left or right after a fall."""
        throw = AIMED_AT + glm.vec3(TURNS_BY * turn, 0, 0) - at
        aim = place(at, roll=glm.degrees(glm.atan(throw.x, -throw.y)))
        beam = place((0, MOUTH_Y, 0), scale=(BEAM_HALF_WIDTH, BEAM_LENGTH, 1))
        mouth = at + glm.normalize(throw) * -MOUTH_Y + glm.vec3(0, 0, 1)
        return [
            self._body.at(glm.mat4(aim * place(pitch=-SHOWS_GLASS_DEGREES))),
            self._cable.at(place(at)),
            self.beam.at(glm.mat4(aim * beam), BEAM, (MOUTH / BEAM_HALF_WIDTH, 0, 0, 0)),
            halos([mouth.to_tuple()], 1.7, GLARE),
        ]
