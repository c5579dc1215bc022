"""An armoured hand, in three parts that the skeleton hinges so that it can open and close."""

from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.space import place
from games.duel.world.plating import ROUNDED, WEDGED, ball, hull
from games.duel.world.skeleton import FINGER, KNUCKLES, WRIST

FINGER_PLACES = (-0.123, -0.041, 0.041, 0.123)
FINGER_RADIUS = 0.041
TIP = 0.15


def _digit(length: float, radius: float = FINGER_RADIUS) -> Mesh:
    ribs = (0, radius, radius), (length - radius, radius * 0.95, radius), (length + radius / 2, 0, 0)
    return hull(*ribs, section=ROUNDED)


def _row(digit: Mesh) -> Mesh:
    return merge(*(digit.moved(place((across, 0, 0))) for across in FINGER_PLACES))


def palm(glove: Finish, plate: Finish) -> Mesh:
    """The palm and thumb are on the forearm's bone, with the back of the hand toward +z."""
    back = hull(
        (WRIST, 0.1, 0.085), (WRIST + 0.1, 0.15, 0.085), (KNUCKLES, 0.16, 0.055, 0.02), section=WEDGED, capped=True
    )
    base, joint = place((0.1, WRIST + 0.05, -0.04), pitch=-42, roll=-24), place((0, 0.15, 0), pitch=-10, roll=72)
    thumb = merge(_digit(0.16, 0.055), merge(ball(0.055, 6), _digit(0.15, 0.047)).moved(joint)).moved(base)
    return merge(back.painted(glove), thumb.painted(plate))


def fingers(plate: Finish) -> Mesh:
    return _row(merge(ball(FINGER_RADIUS * 1.2, 6), _digit(FINGER))).painted(plate)


def fingertips(plate: Finish) -> Mesh:
    return _row(merge(ball(FINGER_RADIUS * 1.05, 6), _digit(TIP))).painted(plate)
