"""The one work lamp, which rides on the bridge, and its cone of dusty light."""

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, merge
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import cylinder, lathe, sheet, tube
from cabinet.gfx.space import place
from cabinet.gfx.texture import Texture, noise
from games.tower.style import ICE, STEEL
from games.tower.world.motion.claw import RAIL_Z
from games.tower.world.motion.poses import basis

HUNG_AT = glm.vec3(-4.1, -0.95, RAIL_Z - 1.5)
"""From the middle of the bridge's height, above the tower's axis."""
AIMED_AT = glm.vec3(0.9, 0.0, 0.0)
BEAM_SPREAD = 0.5
BEAM_BEYOND = 1.06
MOUTH = 0.5

HOUSING = Finish(light(STEEL, 2.2), gloss=0.7, metal=0.4)
GLASS = Finish(light(ICE), glow=9.0)


class WorkLamp:
    def __init__(self) -> None:
        shade = lathe([(MOUTH, -0.42), (MOUTH + 0.05, -0.36), (0.45, -0.1), (0.26, 0.12), (0.2, 0.45), (0, 0.5)], 20)
        fins = (cylinder(0.29, 0.04, 0.01, 14).moved(place((0, y, 0))) for y in (0.2, 0.3, 0.4))
        glass = lathe([(0, -0.6), (0.3, -0.54), (MOUTH - 0.03, -0.42)], 20).painted(GLASS)
        stem = tube([(0, 0.4, 0), (0, 0.75, 0), (0.1, 0.95, 0.3)], 0.07)
        self._body = Prop(merge(merge(shade, stem, *fins).painted(HOUSING), glass), Material(casts_shadow=False))
        # A flat fan along −y, one unit long. Its shader rounds it.
        fan = sheet(np.array([[(x * width, y, 0) for x in (-1, 1)] for y, width in ((-1, 1), (0, 0.09))]))
        dust = Texture.of(noise(128, 5, seed=8), repeat=True)
        self._beam = Prop(fan, Material("tower/beam.frag", textures={"dust": dust}, blend=Blend.OVER))
        self.props = (self._body, self._beam)

    @staticmethod
    def position(bridge_height: float) -> glm.vec3:
        return HUNG_AT + glm.vec3(0, bridge_height, 0)

    @classmethod
    def mouth(cls, bridge_height: float) -> glm.vec3:
        at = cls.position(bridge_height)
        return at + glm.normalize(AIMED_AT - at) * 0.6 + glm.vec3(0, 0, MOUTH)

    def draws(self, bridge_height: float, scale: float, dustiness: float) -> list[Draw]:
        at = self.position(bridge_height)
        throw = glm.distance(at, AIMED_AT)
        up = (at - AIMED_AT) / throw
        across = glm.normalize(glm.cross(up, glm.vec3(0, 0, 1)))
        aim = basis(across, up, glm.cross(across, up), at)
        aim = glm.mat4(place(scale=scale) * aim)
        beam = glm.mat4(aim * place((0, -0.42, 0), scale=(BEAM_SPREAD * 10.5, throw * BEAM_BEYOND, 1)))
        return [self._body.at(aim), self._beam.at(beam, (*light("#8fdcff", 0.34), 0), (dustiness, 0, 0, 0))]
