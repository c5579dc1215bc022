"""The fair behind the mound: what stands where on each shape of screen, and its bulbs."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.geometry import hanging_line, pennants_along
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.motion import clamp
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card, cylinder, tube
from cabinet.gfx.space import POSITION, Floats, instances, moved_points, place, scatter
from cabinet.gfx.sprites import halos
from games.moles.world import attractions
from games.moles.world.attractions import AMBER, CREAM, PLUM, RED, TEAL
from games.moles.world.backdrop import Backdrop
from games.moles.world.big_wheel import Wheel, car, lattice, legs
from games.moles.world.materials import FAR_SCENERY

SKY = Prop(card(), Material("moles/sky.frag", casts_shadow=False))
BULB = Prop(card(), Material("moles/bulb.frag", "billboard.vert", blend=Blend.OVER))

SKY_DISTANCE = 220.0
SKY_REACH = 4000.0
DESIGN_WIDTH = 1280
NARROWEST_SPREAD = 0.64
DESIGN_SKY = 250
"""A wide screen has this much sky above the crest. Where there is more, the strings hang higher."""
FULL_SIZE_SKY = 330
SMALLEST_FAIR = 0.68
VALLEY_FLOOR = -12.0
"""Buildings behind the dip between two mounds are raised to this height, so that they can be seen."""
LOWEST_BASE = -235.0
TIP = 0.1
WARM = light("#ffc070")
BULB_COLORS = np.array([light(code) for code in ("#ffc070", "#ff5a4a", "#ffc070", "#50d8ff", "#ffc070", "#ff70d0")])
SMALL_BULB, LARGE_BULB = 4.6, 14.0
AURA = light("#ff7a3c", 0.3)
CORD = Finish(light("#191430"))
CORD_RADIUS = 1.2
SOCKET = cylinder(3.6, 9, 1, 6).painted(CORD).moved(place((0, -4, 0)))
BULB_OFFSET = np.array([0, -14, 8])
PENNANT = Mesh.of([(-15, 0, 0), (0, -31, 0), (15, 0, 0)], [(0, 1, 2)])
BUNTING = [PENNANT.painted(Finish(color, glow=0.3)) for color in (RED, CREAM, TEAL, AMBER)]
BULB_GAP = 58
STRING_DISTANCE = 12.0
HEDGE_DISTANCE = 22.0
HEDGE_GAP = 62


class Site(NamedTuple):
    name: str
    x: float
    above_skyline: float
    distance: float
    size: float


SITES = (
    Site("coaster", 0, 20, 170, 135),
    Site("helter-skelter", 205, 22, 115, 165),
    Site("plum tent", 70, 18, 100, 88),
    Site("red tent", -105, 14, 90, 100),
    Site("big top", 450, 50, 70, 212),
    Site("teal tent", -590, 45, 50, 140),
    Site("plum tent", 690, 40, 48, 135),
    Site("big top", -830, 60, 70, 230),
    Site("helter-skelter", 790, 90, 90, 280),
)
WHEEL_SITE = Site("wheel", -375, 112, 135, 140)
LIGHT_STRINGS = (
    (-980, 215, -420, 262, 70),
    (-420, 262, 10, 250, 42),
    (10, 250, 440, 262, 42),
    (440, 262, 980, 215, 70),
)
"""Each string has the x and y of both its ends, and then its sag."""


class Background:
    def __init__(self) -> None:
        self._attractions = {
            "coaster": attractions.coaster(),
            "helter-skelter": attractions.helter_skelter(),
            "big top": attractions.tent(RED, 0.86, 28),
            "teal tent": attractions.tent(TEAL, 0.62, 16),
            "plum tent": attractions.tent(PLUM, 0.66, 16),
            "red tent": attractions.tent(RED, 0.7, 16),
        }
        self._legs = legs()
        self._bush = Prop(attractions.bush(1), FAR_SCENERY)
        self.props = [lattice(), car(), BULB]

    def lay_out(self, backdrop: Backdrop) -> list[Draw]:
        """Lay the fair out for a camera, and return what stands still, in few draws: at `high` it is not baked."""
        buildings, auras, bulbs = [], [], []
        wheel_stand = _stand(backdrop, WHEEL_SITE, 0)
        self._wheel = Wheel(wheel_stand)
        bulb = SMALL_BULB * _scale(backdrop) ** 0.5
        small = bulb * backdrop.unit(WHEEL_SITE.distance)
        bulbs.append(bulb_rows(self._wheel.turned(0)[1], small, BULB_COLORS[[0, 5, 0, 3]]))
        for site in SITES:
            if abs(_spread(backdrop) * site.x) - site.size > backdrop.camera.layout.width - backdrop.crest[0]:
                continue
            (mesh, places), stand = self._attractions[site.name], _stand(backdrop, site, TIP)
            buildings.append(mesh.moved(stand))
            auras.append(_aura(stand))
            bulbs.append(bulb_rows(moved_points(places, stand), bulb * backdrop.unit(site.distance), [WARM]))
        strings, places = _strings(backdrop)
        stand = backdrop.stand(0, 0, STRING_DISTANCE)
        bulbs.append(bulb_rows(moved_points(places, stand), LARGE_BULB * backdrop.unit(STRING_DISTANCE), BULB_COLORS))
        self._bulbs = np.concatenate(bulbs)
        sky = SKY.at(backdrop.stand(0, 0, SKY_DISTANCE, SKY_REACH), reach=SKY_REACH, headroom=backdrop.crest[1])
        middles, radii = zip(*auras, strict=True)
        built = merge(strings.moved(stand), *buildings, self._legs.moved(wheel_stand))
        return [self._hedge(backdrop), Prop(built, FAR_SCENERY).at(), halos(middles, radii, AURA), sky]

    def draws(self, seconds: float, *, power: float, gold: float, chase: float) -> list[Draw]:
        """Return what moves in the last layout. `chase` is how much the bulbs dim as a wave runs along them."""
        wheel, self._bulbs[: self._wheel.bulb_count, POSITION] = self._wheel.turned(seconds)
        bulbs = BULB.many(self._bulbs, power=power, gold=gold, chase=chase)
        return [*wheel, bulbs]

    def _hedge(self, backdrop: Backdrop) -> Draw:
        rng = np.random.default_rng(3)
        left, scale = -backdrop.crest[0], _scale(backdrop)
        bushes = [
            backdrop.stand(
                x, y + rng.uniform(-8, 8), HEDGE_DISTANCE + rng.uniform(0, 4) + y / 40, rng.uniform(42, 58) * scale
            )
            for x in np.arange(left, left + backdrop.camera.layout.width + HEDGE_GAP, HEDGE_GAP * scale)
            for y in np.arange(max(backdrop.skyline(x), LOWEST_BASE) - 2, backdrop.skyline(x) - 40, -45 * scale)
        ]
        return self._bush.many(instances(bushes))


def _spread(backdrop: Backdrop) -> float:
    """The buildings move closer together on a narrow screen."""
    return clamp(2 * backdrop.crest[0] / DESIGN_WIDTH, NARROWEST_SPREAD, 1)


def _scale(backdrop: Backdrop) -> float:
    """Two mounds side by side hide the slopes that the largest rides stand on, so the fair is set further off."""
    return clamp(backdrop.crest[1] / FULL_SIZE_SKY, SMALLEST_FAIR, 1) if backdrop.lawn.shared else 1.0


def _stand(backdrop: Backdrop, site: Site, tip: float) -> glm.mat4:
    x, scale = site.x * _spread(backdrop), _scale(backdrop)
    between_mounds = backdrop.lawn.shared and backdrop.skyline(x) < backdrop.skyline(x + math.copysign(1, x))
    y = max(backdrop.skyline(x), VALLEY_FLOOR if between_mounds else LOWEST_BASE) + site.above_skyline * scale**2
    return backdrop.stand(x, y, site.distance, site.size * scale, tip)


def _aura(stand: glm.mat4) -> tuple[glm.vec3, float]:
    """Return the centre and the radius of the glow behind a building."""
    return glm.vec3(stand * glm.vec3(0, 0.3, -1)), 1.35 * glm.length(glm.vec3(stand[1]))


def bulb_rows(places: Floats, radius: float, colors: ArrayLike) -> Floats:
    """The bulbs take the colours in turn. Each carries its number, which the shader uses for the chase."""
    tints = np.resize(np.pad(colors, ((0, 0), (0, 1))), (len(places), 4))
    return instances(scatter(places, radius), tints, np.arange(len(places))[:, None])


def _strings(backdrop: Backdrop) -> tuple[Mesh, Floats]:
    """Return the cords with their sockets and bunting, and the bulbs' positions, in grid units."""
    spare = backdrop.crest[1] - DESIGN_SKY
    lift = 0.7 * spare if spare > 0 else spare * backdrop.lawn.shared
    parts, bulbs = [], []
    for left, left_y, right, right_y, sag in LIGHT_STRINGS:
        cord = hanging_line((left, left_y + lift, 0), (right, right_y + lift, 0), sag, round((right - left) / BULB_GAP))
        parts += [tube(cord, CORD_RADIUS, 4).painted(CORD), pennants_along(cord, BUNTING)]
        parts += [SOCKET.moved(place(at)) for at in cord[2::2].tolist()]
        bulbs.append(cord[2::2] + BULB_OFFSET)
    return merge(*parts), np.concatenate(bulbs)
