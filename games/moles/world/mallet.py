"""The mallet, which winds up, swings down, holds, follows through and springs back to where it is aimed."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.motion import approach, arch, clamp, lerp, overshoot, progress, smooth, wobble
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card, ground, lathe
from cabinet.gfx.space import place
from cabinet.gfx.texture import Texture, noise
from games.moles.view import Sighting
from games.moles.world.materials import figure_material
from games.moles.world.seat_badges import SEAT_PAINTS, seat_badge
from games.moles.world.swing import CONTACT_S, HELD_UNTIL_S, THROUGH_AT_S, Blow, driven

WOOD = Finish(light("#d9964e"), gloss=0.55)
END_GRAIN = Finish(light("#f6d49a"), gloss=0.4)
PAINT = Finish(light("#e0281e"), gloss=0.8, glow=0.08)
BRASS = Finish(light("#ffc650"), gloss=0.8, metal=0.75, glow=0.12)
TAPE = Finish(light("#fff0d4"), gloss=0.75)

SIDES = 18
HEAD_LENGTH = 1.0
HEAD_RADIUS = 0.37
GRIP = glm.vec3(1.45, HEAD_LENGTH / 2, 0)
LEAN = 24.0
YAW = -20.0
LEANING, YAWED, ROLL = place(pitch=-LEAN), place(yaw=YAW), glm.vec3(0, 0, 1)
RAISED_DEGREES = 24.0
WOUND_DEGREES = 44.0
"""The mallet is drawn back this far while any creature is up."""
WIND_UP_MS = 220
TOP_DEGREES = 66.0
"""A downswing starts from here."""
THROUGH_DEGREES = -7.0
RAISED_SHIFT = glm.vec3(0.15, 0, 0)
STAND_BACK = glm.vec3(0.35, 0.7, 0)
SETTLES_S = (0.5, 0.8)
"""A key aims at a creature's feet. After such a hit the mallet and its ring keep clear until the creature sinks."""
RECOIL_S = 0.22
KICK_S = 0.4
RECOIL_OVERSHOOT = 2.4
SQUASH = 0.16
SHUDDER_DEGREES = 5.0
BOB_DEGREES, BOB_RATE = 2.0, 2.5
SWAY_DEGREES_PER_UNIT = 9.7
MAX_SWAY = 14.0
SWAY_HALF_LIFE = 0.05
NEARNESS = 0.6
"""The mallet is drawn smaller at this share of its distance, so it looks the same but covers every creature."""
SHARED_FORWARD = 7.0
"""With two mounds the lens is longer, and the mallet comes forward by this distance instead."""
BADGE_PLACE = place((0, HEAD_LENGTH / 2, 0), yaw=-YAW) * place((0, 0, HEAD_RADIUS + 0.04), scale=0.34)
FARTHEST = 1.25
"""The mallet stops shrinking beyond this multiple of the mound's distance."""
SHADOW_RADII = (0.48, 0.6)
"""The shadow has the first radius when the mallet is down, and the second when it is raised."""
SHADOW_CLEARANCE = 0.3
"""The shadow slides up the line of sight to this height, clear of the grass and the lips."""
SHADOW = Prop(ground(), Material("moles/aim.frag", blend=Blend.OVER))
TRAIL_RADII = (GRIP.x - HEAD_RADIUS - 0.1, GRIP.x + HEAD_RADIUS + 0.15)
TRAIL_TAIL_DEGREES = 90.0
TRAIL = Prop(
    card(TRAIL_RADII[1], TRAIL_RADII[1]).moved(place((-TRAIL_RADII[1] / 2, TRAIL_RADII[1] / 2, 0))),
    Material("moles/swoosh.frag", blend=Blend.OVER),
)


def _band(height: float, half_width: float, radius: float, finish: Finish, sides: int = SIDES) -> Mesh:
    low, high, sunk = height - half_width, height + half_width, radius - 0.03
    bevel = 0.3 * half_width
    profile = [(sunk, low - 0.01), (radius, low + bevel), (radius, high - bevel), (sunk, high + 0.01)]
    return lathe(profile, sides).painted(finish)


def _head(barrel_finish: Finish, paint: Finish) -> Mesh:
    along = np.linspace(-1, 1, 5)
    barrel = np.column_stack([HEAD_RADIUS * (1 - 0.1 * along**2), 0.46 * HEAD_LENGTH * along])
    rim, end = 0.9 * HEAD_RADIUS, HEAD_LENGTH / 2
    face = lathe([(rim, 0.92 * end), (rim - 0.015, 0.97 * end), (rim - 0.05, end), (0, end + 0.015)], SIDES)
    half = merge(
        replace(face, uvs=face.uvs[:, ::-1] ** 3 * (0.4, 0)).painted(END_GRAIN),  # Its streaks close into rings.
        _band(0.31, 0.075, HEAD_RADIUS + 0.008, paint),
        _band(0.395, 0.02, HEAD_RADIUS + 0.008, BRASS),
        _band(0.225, 0.02, HEAD_RADIUS + 0.024, BRASS),
    )
    head = merge(lathe(barrel, SIDES).painted(barrel_finish), half, half.moved(place(roll=180)))
    return head.moved(place((0, end, 0)))


def _handle(paint: Finish) -> Mesh:
    shaft = lathe([(0.1, 0.2), (0.08, 0.7), (0.09, 1.6)], 8).painted(WOOD)
    collar = _band(0.4, 0.06, 0.12, BRASS, 8)
    wraps = [_band(1.0 + 0.11 * turn, 0.058, 0.118, (paint, TAPE)[turn % 2], 8) for turn in range(5)]
    pommel = lathe([(0.07, 1.49), (0.13, 1.54), (0.14, 1.6), (0.1, 1.67), (0, 1.69)], 10).painted(BRASS)
    return merge(shaft, collar, *wraps, pommel).moved(place((0, HEAD_LENGTH / 2, 0), roll=-90))


@cache
def _varnish() -> Material:
    return figure_material("wood", grain=Texture.of(noise(128, (26, 2), octaves=2, seed=6) * 1.2 + 0.05, repeat=True))


@cache
def mallet_prop(seat: int | None) -> Prop:
    """The mallet is plain wood, or painted for a seat. The middle of its striking face is on the origin."""
    paint = replace(PAINT, color=SEAT_PAINTS[seat]) if seat else PAINT
    return Prop(merge(_head(paint if seat else WOOD, paint), _handle(paint)), _varnish())


def wind_up(creatures: Sequence[Sighting]) -> float:
    """Return how far the mallet is drawn back, from 0 to 1. It is the same for every kind of creature."""
    ends = [(each.age_ms, each.stays_ms if each.struck_at_ms is None else each.struck_at_ms) for each in creatures]
    return max((smooth(age, 0, WIND_UP_MS) - smooth(age, end, end + WIND_UP_MS) for age, end in ends), default=0.0)


class Mallet:
    def __init__(self, spot: glm.vec3) -> None:
        self.spot = spot
        self._since_swing = math.inf
        self._blow = Blow(spot, spot)
        self._stands_back = False
        self._sway = 0.0
        self._wound = 0.0
        self._clearance = glm.vec3()

    def update(self, spot: glm.vec3, wound: float, clearance: glm.vec3, seconds: float) -> None:
        """`clearance` lifts the raised mallet off its spot, so that it does not hide a creature there."""
        nudged = clamp(self._sway + (spot.x - self.spot.x) * SWAY_DEGREES_PER_UNIT, -MAX_SWAY, MAX_SWAY)
        self._sway = approach(nudged, 0.0, seconds, SWAY_HALF_LIFE)
        self._since_swing += seconds
        self.spot, self._wound, self._clearance = spot, wound, clearance

    def swing(self, blow: Blow, seconds_ago: float, *, stands_back: bool) -> None:
        """However long the frame was, the swing is seen no later than its held frame."""
        self._since_swing, self._blow = min(seconds_ago, HELD_UNTIL_S), blow
        self._stands_back, self._sway = stands_back, 0.0

    def draws(self, camera: Camera, seconds: float, seat: int | None) -> list[Draw]:
        """The mallet wears the colour and the badge of `seat`, if one is given."""
        since, blow = self._since_swing, self._blow
        springs_at = HELD_UNTIL_S if blow.kick else THROUGH_AT_S
        raised = overshoot(progress(since, springs_at, springs_at + RECOIL_S), RECOIL_OVERSHOOT)
        standing_back = 1 - smooth(since, *SETTLES_S) if self._stands_back else 0.0
        under = glm.mix(self.spot, camera.eye, SHADOW_CLEARANCE / camera.eye.y)
        shadow = SHADOW.at(place(under, scale=lerp(*SHADOW_RADII, raised)), (1, 1, 1, clamp(raised - standing_back)))

        face = glm.mix(glm.mix(blow.contact, blow.through, driven(since)), self.spot + self._clearance, clamp(raised))
        nearness = 1 - SHARED_FORWARD / glm.length(camera.eye) if seat else NEARNESS
        hand = _brought_forward(face, camera, nearness) * self._hand(raised, standing_back)
        lift = self._lift(raised, seconds)
        stance = glm.mat4(hand * self._swung(lift))
        draws = [shadow, *self._trail(glm.mat4(hand), lift), mallet_prop(seat).at(stance, turf_height=0.0)]
        return [*draws, seat_badge(seat).at(glm.mat4(stance * BADGE_PLACE))] if seat else draws

    def _hand(self, raised: float, standing_back: float) -> glm.mat4:
        offset = (RAISED_SHIFT + STAND_BACK * standing_back) * raised
        shudder = SHUDDER_DEGREES * wobble(min(self._since_swing, 1) - THROUGH_AT_S, hertz=7, half_life=0.07)
        held = glm.rotate(glm.mat4(glm.translate(offset) * LEANING), math.radians(self._sway + shudder), ROLL)
        return glm.mat4(held * YAWED)

    def _lift(self, raised: float, seconds: float) -> float:
        """Return the degrees by which the head is raised. It gathers speed all the way down."""
        since = self._since_swing
        if since < CONTACT_S:
            return TOP_DEGREES * (1 - (since / CONTACT_S) ** 2)
        resting = lerp(RAISED_DEGREES, WOUND_DEGREES, self._wound) + BOB_DEGREES * math.sin(BOB_RATE * seconds)
        thrown = self._blow.kick * arch(progress(since, HELD_UNTIL_S, HELD_UNTIL_S + KICK_S) ** 0.5)
        return lerp(THROUGH_DEGREES * driven(since), resting, raised) + thrown

    def _swung(self, lift: float) -> glm.mat4:
        """The mallet turns about its grip, as it would in a hand, and its head squashes on contact."""
        squash = SQUASH * (1 - driven(self._since_swing)) if self._since_swing >= CONTACT_S else 0.0
        swung = glm.translate(glm.rotate(glm.translate(GRIP), math.radians(-lift), ROLL), -GRIP)
        return glm.scale(swung, (1 + squash, 1 - squash, 1 + squash))

    def _trail(self, hand: glm.mat4, lift: float) -> list[Draw]:
        """The trail shows the downswing even at a frame rate that skips it."""
        if self._since_swing >= THROUGH_AT_S:
            return []
        opacity = 1 - progress(self._since_swing, CONTACT_S, THROUGH_AT_S)
        angles = math.radians(lift), math.radians(TRAIL_TAIL_DEGREES)
        return [TRAIL.at(glm.translate(hand, GRIP), (1, 1, 1, opacity), (*TRAIL_RADII, *angles))]


def _brought_forward(face: glm.vec3, camera: Camera, nearness: float) -> glm.mat4:
    sight = face - camera.eye
    share = nearness * min(1.0, FARTHEST * glm.length(camera.eye) / glm.length(sight))
    return place(camera.eye + sight * share, scale=nearness)
