"""A beaten fighter's flight from its platform, and the armour that breaks off. All is in the space of a pose."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.gfx.motion import arch, ease_out, lerp, progress
from cabinet.gfx.space import Triple, place
from games.duel.view import FALL_MS
from games.duel.world.placement import PLATFORM_HEIGHT
from games.duel.world.skeleton import REAR, Bone

SLOW_MOTION = ((0, FALL_MS - 240, FALL_MS), (0.1, 0.72, 1))
"""The first row holds times, and the second the share of the flight at each. The cut to it skips the first tenth."""
PIVOT = glm.vec3(-0.3, 1.8, 0)
LANDING = glm.vec3(-3.2, 0.36 - PLATFORM_HEIGHT, 0)
RISE = 2.0
TURN_DEGREES = 90
BOUNCE_MS, BOUNCE_HEIGHT = 320, 0.16
FLIGHT_REACH, FLIGHT_HEIGHT = 5.5, 5.5
"""The flight stays within this distance behind the platform's middle, and this height."""


class Piece(NamedTuple):
    bone: int
    middle: Triple
    """This is measured from the bone."""
    rest: Triple
    """Where its middle comes to rest, measured from the floor under the platform."""
    rise: float
    turn: Triple
    """Its yaw, pitch and roll at rest, with whole turns added for the tumble."""


PIECES = (
    Piece(Bone.CREST, (0, 0.6, 0), (-5.0, 0.16, 1.6), 2.6, (20, -440, 30)),
    Piece(Bone.CUIRASS, (0, 0.52, 0.1), (1.9, 0.36, 1.6), 3.0, (380, -70, 0)),
    Piece(Bone.PAULDRON, (0.1, 0, 0), (-1.6, 0.26, -2.2), 3.3, (0, 20, 700)),
    Piece(Bone.PAULDRON + REAR, (-0.1, 0, 0), (-2.2, 0.26, 2.4), 0.0, (40, 720, 20)),
)


def flown(ms: float) -> float:
    return float(np.interp(ms, *SLOW_MOTION))


def hips_at(ms: float) -> glm.vec3:
    return _thrown(PIVOT, LANDING, RISE, flown(ms))


def launched(bones: Sequence[glm.mat4], at_impact: Sequence[glm.mat4], ms: float, veer: float) -> list[glm.mat4]:
    """Carries the posed bones along a flight that veers this many degrees toward the viewer."""
    share, bounce = flown(ms), BOUNCE_HEIGHT * arch(progress(ms, FALL_MS, FALL_MS + BOUNCE_MS))
    at = hips_at(ms) + glm.vec3(0, bounce, 0)
    carried = place(at, roll=TURN_DEGREES * lerp(share, ease_out(share), 0.4)) * glm.translate(-PIVOT)
    moved = [glm.mat4(carried * bone) for bone in bones]
    for piece in PIECES:
        moved[piece.bone] = _broken_off(piece, at_impact[piece.bone], share, bounce)
    turned = place(yaw=veer)
    return [glm.mat4(turned * bone) for bone in moved]


def _thrown(start: glm.vec3, end: glm.vec3, rise: float, share: float) -> glm.vec3:
    return glm.vec3(glm.mix(start, end, share)) + glm.vec3(0, 4 * rise * share * (1 - share), 0)


def _broken_off(piece: Piece, start: glm.mat4, share: float, bounce: float) -> glm.mat4:
    middle, rest = glm.vec3(piece.middle), glm.vec3(piece.rest) - glm.vec3(0, PLATFORM_HEIGHT, 0)
    at = _thrown(start * middle, rest, piece.rise, share) + glm.vec3(0, bounce, 0)
    yaw, pitch, roll = (degrees * share for degrees in piece.turn)
    facing = glm.mat4_cast(glm.slerp(glm.quat_cast(start), glm.quat(), share))
    return glm.mat4(place(at, yaw=yaw, pitch=pitch, roll=roll) * facing * glm.translate(-middle))
