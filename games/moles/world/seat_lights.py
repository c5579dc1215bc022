"""Marks each of two mounds with its seat's bulbs and signpost, and dims a mound that is out of play."""

from functools import cache, lru_cache

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, merge
from cabinet.gfx.motion import lerp
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import ground, tube
from cabinet.gfx.space import Floats, place
from games.moles.world.background import BULB, WARM, bulb_rows
from games.moles.world.lawn import Lawn
from games.moles.world.materials import FOLIAGE
from games.moles.world.seat_badges import SEAT_PAINTS, seat_badge
from games.moles.world.terrain import SHOT

RING_HALF_SIZE = (3.66, 4.0)
RING_FORWARD = 0.3
"""The ring is shifted forward to clear the key marks."""
SQUARENESS = 5.0
BULBS = 28
BULB_RADIUS = 0.24
BULB_HEIGHT = 0.42
CORD_SAG = 0.12
CORD = Finish(light("#1c1626"), gloss=0.4)
POST = Finish(light("#e8d8c0"), gloss=0.3)
SIGN_HEIGHT = 1.45
SIGN_RADIUS = 0.58
SIGN_LEAN = 26
DIMMEST_SIGN = 0.25
DIMMER = Prop(ground(), Material("moles/dimmer.frag", blend=Blend.OVER))
DIMMER_PLACE = place((0, 0.45, 0.4), scale=(4.4, 1, 4.6))
"""The dimmer lies just over the grass and the lips, so that a creature standing above it stays lit."""
DARKEST = 0.95


@cache
def _ring(steps: int) -> Floats:
    """Return points evenly spaced round a mound."""
    turn = np.linspace(0, 2 * np.pi, 400)
    way = np.column_stack([np.sin(turn), np.cos(turn)])
    outline = way / np.linalg.norm(way, SQUARENESS, axis=1, keepdims=True) * RING_HALF_SIZE
    along = np.append(0, np.linalg.norm(np.diff(outline, axis=0), axis=1).cumsum())
    x, z = (np.interp(np.linspace(0, along[-1], steps + 1), along, values) for values in outline.T)
    return np.column_stack([x, np.full_like(x, BULB_HEIGHT), z + RING_FORWARD])


def _post(lawn: Lawn, mound: int) -> glm.mat4:
    x, z = lawn.signposts[mound]
    return place((x, 0, z), pitch=-SIGN_LEAN)


def seat_light_fixtures(lawn: Lawn) -> Draw:
    """The cords, stakes and posts never move, so they are baked with the set."""
    hung = _ring(2 * BULBS) - (0, 0.08, 0)
    hung[1::2, 1] -= CORD_SAG
    stake = tube([(0, -1, 0), (0, -0.06, 0)], 0.03, 4)
    ring = merge(tube(hung, 0.018, 3), *(stake.moved(place(at)) for at in _ring(BULBS)[1:].tolist())).painted(CORD)
    post = tube([(0, -0.8, 0), (0, SIGN_HEIGHT, 0)], 0.055, 6).painted(POST)
    posts = (post.moved(_post(lawn, mound)) for mound in range(len(lawn.centres)))
    return Prop(merge(*(ring.moved(place(centre)) for centre in lawn.centres), *posts), FOLIAGE).at()


@cache
def _bulbs(lawn: Lawn, mound: int, seat: int | None) -> Floats:
    return bulb_rows(_ring(BULBS)[1:] + lawn.centres[mound], BULB_RADIUS, [SEAT_PAINTS[seat] if seat else WARM])


@cache
def _sign(lawn: Lawn, mound: int) -> glm.mat4:
    upright = place((0, SIGN_HEIGHT, 0.2), pitch=SIGN_LEAN - SHOT.pitch, scale=SIGN_RADIUS)
    return glm.mat4(_post(lawn, mound) * upright)


@lru_cache(maxsize=4)
def seat_light_draws(lawn: Lawn, mound: int, seat: int | None, *, power: float, lit: float, chase: float) -> list[Draw]:
    """`power` lights the turf, and `lit` the bulbs."""
    dimmer = DIMMER.at(glm.mat4(place(lawn.centres[mound]) * DIMMER_PLACE), (0, 0, 0, DARKEST * (1 - power**2)))
    shine = lerp(DIMMEST_SIGN, 1.2, power)
    return [
        *([dimmer] if power < 1 else []),
        BULB.many(_bulbs(lawn, mound, seat), power=lit, gold=0.0, chase=chase),
        seat_badge(seat).at(_sign(lawn, mound), (shine, shine, shine, 1)),
    ]
