"""The big wheel. Its lattice is a picture, because thin moving rods would crawl where edges are not smoothed."""

import math
from functools import cache

import numpy as np
from pyglm import glm

from cabinet.gfx.canvas import Canvas, Gradient, circle, polar, polygon, star
from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Prop
from cabinet.gfx.shapes import tube
from cabinet.gfx.space import POSITION, Floats, as_array, instances
from games.moles.world.pictures import disc, picture

CARS = 12
DEGREES_A_SECOND = -5.0
RIM, INNER_RIM, HUB = 48.5, 42.0, 22.0
"""These radii are in canvas units, where the whole picture has a radius of 50."""
CAR_SIZE = 0.13
BULB_OFFSET, CAR_OFFSET = (0, 0, 0.1), (0, -0.9 * CAR_SIZE, 0.05)
AXLE = glm.vec3(0, 0, 1)
CAR_COLORS = np.array([(*light(code, 1.1), 1) for code in ("#ff5a4a", "#ffd24a", "#4ad8e0", "#ff8ad8")] * (CARS // 4))
LATTICE_TINT = (0.8, 0.7, 0.85, 1.0)
LEGS = Finish(light("#c9a8d8"), glow=0.35)
LEG_LENGTH = 1.7


def _on_spoke(radius: float, spoke: float) -> tuple[float, float]:
    return polar((50, 50), radius, 360 * spoke / CARS)


@cache
def lattice() -> Prop:
    zigzag = polygon(*(_on_spoke((RIM, INNER_RIM)[step % 2], step / 4) for step in range(4 * CARS)))
    canvas = Canvas().stroke(zigzag, 0.4, "#e7a9c9")
    for spoke in range(CARS):
        brace = polygon(_on_spoke(HUB, spoke), _on_spoke(INNER_RIM, spoke + 0.5), _on_spoke(HUB, spoke + 1))
        canvas.stroke(brace, 0.3, "#a98ad0")
        canvas.stroke(polygon(_on_spoke(0, spoke), _on_spoke(RIM, spoke)), 0.8, "#ffe0c8")
    canvas.stroke(circle(50, 50, RIM), 1.2, "#ffe0c8").stroke(circle(50, 50, INNER_RIM), 0.8, "#ff6a6a")
    canvas.fill(star(50, 50, 10.5, 6.5, CARS), "#ffc850").fill(circle(50, 50, 5.5), "#e0261f")
    return picture(canvas.fill(star(50, 50.3, 4.4, 1.9, 5), "#fff3d0").texture(640), disc())


@cache
def car() -> Prop:
    canvas = Canvas().stroke("M50 4V22M22 38V66M78 38V66", 5, "#d8d8d8")
    canvas.fill("M26 40H74V66H26Z", "#ffffff50")
    canvas.fill("M10 42Q18 16 50 14Q82 16 90 42Q80 50 70 42Q60 50 50 42Q40 50 30 42Q20 50 10 42Z", "#ffffff")
    tub = Gradient((0, 62), (0, 96), ((0, "#ffffff"), (1, "#808090")))
    return picture(canvas.fill("M13 63H87Q87 95 62 95H38Q13 95 13 63Z", tub).texture(96))


def legs() -> Mesh:
    """The legs stand behind a wheel of radius 1 that turns about the origin."""
    struts = [tube([(0, 0, -0.1), (foot, -LEG_LENGTH, -0.1)], 0.02, 5) for foot in (-0.8, -0.66, 0.66, 0.8)]
    ties = [tube([(-0.47 * down, -down, -0.1), (0.47 * down, -down, -0.1)], 0.012, 4) for down in (0.55, 0.9, 1.25)]
    return merge(*struts, *ties).painted(LEGS)


class Wheel:
    def __init__(self, stand: glm.mat4) -> None:
        """Works out each bulb's and each car's orbit, as three vectors to be weighed by a cosine, a sine and 1."""
        on_spokes = [_on_spoke(radius, spoke) for radius in (14, 21, 28, 35, 42) for spoke in range(CARS)]
        on_rim = [_on_spoke(RIM, step / 4) for step in range(4 * CARS)]
        bulbs, cars = on_rim + on_spokes, on_rim[::4]
        self.bulb_count = len(bulbs)
        flat = (np.array(bulbs + cars) - 50) / 50
        (x, y), axes = flat.T[..., None], as_array(stand)[:3].T
        offsets = np.repeat([BULB_OFFSET, CAR_OFFSET], [self.bulb_count, CARS], axis=0)
        self._stand = stand
        self._orbits = np.stack([x * axes[0] + y * axes[1], x * axes[1] - y * axes[0], offsets @ axes[:3] + axes[3]], 2)
        self._cars = instances([glm.scale(stand, glm.vec3(CAR_SIZE))] * CARS, CAR_COLORS)

    def turned(self, seconds: float) -> tuple[list[Draw], Floats]:
        """Return the wheel's draws and the positions of its bulbs."""
        angle = math.radians(DEGREES_A_SECOND * seconds % 360)
        places = self._orbits.dot((math.cos(angle), math.sin(angle), 1))
        self._cars[:, POSITION] = places[self.bulb_count :]
        wheel = lattice().at(glm.rotate(self._stand, angle, AXLE), LATTICE_TINT)
        return [wheel, car().many(self._cars)], places[: self.bulb_count]
