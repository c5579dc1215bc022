"""The claw's path through a pull, and the joints that take it there."""

import math
from typing import NamedTuple

from pyglm import glm

from cabinet.gfx.motion import lerp, smooth
from games.tower.view import GRIP, LIFT, PLACE, SLIDE, TEETER, TRAVEL
from games.tower.world.motion.stack import FACING, FIRST_LAYERS, HEIGHT, Position, Stack

JAW_DEPTH = 0.34
"""The jaws hold this much of a block's end."""
PROBE_TRAVEL = 0.55
"""The probe draws a block this far out, and later pushes it home, so that the jaws never touch its neighbours."""
CLEAR_REACH = 4.8
"""At this reach, a held block is clear of the face that it came from."""
CORNER_BULGE = 1.7
PARKED_REACH = 3.1
CARRY_HEIGHT = 0.56
"""A block is carried this high above its new place."""
PUSH_DONE_SHARE = 0.35
"""The probe has pushed the block home by this share of the teeter."""

HEAD_LENGTH = 1.35
"""The head is measured from the held block's end back to the wrist."""
UPPER_ARM = FOREARM = 1.7
RAIL_Z = 4.3
"""The bridge runs across the front of the tower, so the claw changes sides without going over it."""
HEADROOM = 2.15
"""The bridge's middle is this far above the top of the tower."""
MAX_SHOULDER_RISE, MIN_SHOULDER_DROP = 1.9, 0.85
TROLLEY_FOLLOW, TROLLEY_SWING = 0.55, 2.5
MAX_TUCK, TUCKS_BETWEEN = 0.75, (4.6, 6.6)
"""An elbow that would stick out this far is turned toward the viewer, to stay in the picture."""


class Grip(NamedTuple):
    at: Position
    """This is the tip of the probe, which is also the end of any block that the claw holds."""
    probe: float = 0.0
    """The probe extends from 0 to 1."""
    jaws: float = 0.0
    """The jaws are wide open at 0 and shut on a block at 1."""
    follow: float = 0.0
    """The claw follows this share of the tower's sway."""


class Joints(NamedTuple):
    trolley: glm.vec3
    shoulder: glm.vec3
    elbow: glm.vec3
    wrist: glm.vec3


def parked(stack: Stack, pulls: int) -> Position:
    """The claw waits beside the block that it last set down."""
    first = Position(FACING, 0, (FIRST_LAYERS - 0.5) * HEIGHT, 0)
    last = stack.positions[stack.moves[pulls - 1].target] if pulls else first
    return last._replace(reach=PARKED_REACH)


def grip_at(stack: Stack, pull: int, progress: float) -> Grip:
    move = stack.moves[pull - 1]
    source, target = stack.positions[move.source], stack.positions[move.target]
    if progress < TRAVEL.end:
        return _travel(parked(stack, pull - 1), source, TRAVEL.progress(progress))
    if progress < GRIP.end:
        share = GRIP.progress(progress)
        drawn = smooth(share, 0.0, 0.75)
        return Grip(source._replace(reach=source.reach + PROBE_TRAVEL * drawn), 1 - drawn, smooth(share, 0.55), 1.0)
    if progress < SLIDE.end:
        reach = lerp(source.reach + PROBE_TRAVEL, CLEAR_REACH, smooth(SLIDE.progress(progress)))
        return Grip(source._replace(reach=reach), jaws=1.0, follow=1.0)
    if progress < PLACE.end:
        return _carry(source, target, progress)
    return _let_go(target, TEETER.progress(progress))


def holds_block(progress: float) -> bool:
    """Return whether the pulled block moves with the tip of the probe."""
    return progress >= TRAVEL.end and TEETER.progress(progress) < PUSH_DONE_SHARE


def _travel(start: Position, block: Position, share: float) -> Grip:
    across, inward = smooth(share, 0.0, 0.8), smooth(share, 0.7)
    at = Position(
        lerp(start.heading, block.heading, across),
        lerp(start.side, block.side, across),
        lerp(start.height, block.height, smooth(share, 0.0, 0.85)),
        lerp(start.reach, block.reach, inward),
    )
    return Grip(at, probe=inward, follow=smooth(share, 0.0, 0.8))


def _carry(source: Position, target: Position, progress: float) -> Grip:
    rise, place = smooth(progress, LIFT.start, LIFT.end + 0.01), PLACE.progress(progress)
    across = smooth(progress, LIFT.start + 0.02, PLACE.start + 0.06)
    heading = lerp(source.heading, target.heading, across)
    bulge = CORNER_BULGE * (math.sqrt(2) * math.cos(heading) - 1) * smooth(progress, LIFT.start, LIFT.start + 0.04)
    inward = smooth(progress, LIFT.end - 0.005, PLACE.end - 0.025)
    height = lerp(source.height, target.height + CARRY_HEIGHT, rise) - CARRY_HEIGHT * smooth(place, 0.65)
    reach = lerp(CLEAR_REACH + bulge, target.reach + PROBE_TRAVEL, inward)
    at = Position(heading, lerp(source.side, target.side, across), height, reach)
    return Grip(at, jaws=1.0, follow=1.0)


def _let_go(target: Position, share: float) -> Grip:
    push, away = smooth(share, 0.08, PUSH_DONE_SHARE), smooth(share, PUSH_DONE_SHARE)
    reach = lerp(target.reach + PROBE_TRAVEL * (1 - push), PARKED_REACH, away)
    return Grip(target._replace(reach=reach), push * (1 - away), 1 - smooth(share, 0.0, 0.2), 1 - smooth(share, 0.55))


def head_pose(grip: Grip) -> glm.mat4:
    """The pose's origin is the end of a held block, and its z runs back toward the wrist."""
    heading, side, height, reach = grip.at
    turned: glm.mat4 = glm.rotate(heading, glm.vec3(0, 1, 0))
    return glm.translate(turned, glm.vec3(side, height, reach + PROBE_TRAVEL * grip.probe))


def joints_for(head: glm.mat4, bridge_height: float) -> Joints:
    outward = glm.vec3(head[2])
    wrist = glm.vec3(head[3]) + outward * HEAD_LENGTH
    x = TROLLEY_FOLLOW * wrist.x + TROLLEY_SWING * outward.x
    room = bridge_height - MIN_SHOULDER_DROP - wrist.y
    shoulder = glm.vec3(x, wrist.y + MAX_SHOULDER_RISE * math.tanh(room / MAX_SHOULDER_RISE), RAIL_Z)
    span = wrist - shoulder
    bend = math.sqrt(max(0.0, UPPER_ARM**2 - glm.dot(span, span) / 4))
    # The wrist is always below the shoulder, so this never degenerates and the elbow never flips.
    aside = glm.normalize(glm.cross(span, glm.vec3(head[0])))
    tuck = -math.copysign(MAX_TUCK, x) * smooth(abs(wrist.x) + bend, *TUCKS_BETWEEN)
    elbow = shoulder + span / 2 + glm.rotate(aside, tuck, glm.normalize(-span)) * bend
    return Joints(glm.vec3(x, bridge_height, RAIL_Z), shoulder, elbow, wrist)
