"""A fighter's skeleton, and how a pose becomes its bones.

A pose is written for the fighter on the left: x is toward the foe, y up from the platform and z toward the viewer.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.gfx.motion import clamp, lerp
from cabinet.gfx.space import Floats, Triple, basis, place

THIGH = 0.95
SHIN = 0.95
ANKLE_HEIGHT = 0.17
UPPER_ARM = 0.62
FOREARM = 0.72
"""The forearm is measured to the middle of the fist."""
WRIST, KNUCKLES, FINGER = 0.56, 0.8, 0.14
CURL_DEGREES = (88, 10)
"""Each finger joint bends by the first angle in a fist, and by the second in an open hand."""
WAIST = glm.vec3(0, 0.3, 0)
NECK = glm.vec3(0, 0.86, 0.02)
HIP_OUT, HIP_DOWN = 0.2, 0.1
SHOULDER_OUT, SHOULDER_UP = 0.53, 0.6
PAULDRON_LIFT_DEGREES = 34
"""A pauldron rides up by this much when its arm is level."""


class Bone(IntEnum):
    """A limb's bone runs up y from its joint, with z toward the point of the knee or elbow."""

    PELVIS = 0
    CHEST = 1
    HEAD = 2
    CREST = 3
    CUIRASS = 4
    PAULDRON = 5
    UPPER_ARM = 6
    FOREARM = 7
    FINGERS = 8
    FINGERTIPS = 9
    THIGH = 10
    SHIN = 11
    FOOT = 12


REAR = Bone.FOOT - Bone.CUIRASS
"""Adding this to a bone on the lead side gives its twin on the rear side."""


class Pose(NamedTuple):
    """Turns are (yaw, pitch, roll) in degrees, each in the pose's space, with yaw 0 facing the viewer."""

    hips: Triple
    hips_turn: Triple
    chest_turn: Triple
    head_turn: Triple
    lead_hand: Triple
    lead_elbow: Triple
    """An elbow is given as the direction in which it points."""
    rear_hand: Triple
    rear_elbow: Triple
    lead_foot: Triple
    lead_foot_turn: Triple
    rear_foot: Triple
    rear_foot_turn: Triple
    open_hands: Triple = (0, 0, 0)
    """How far the lead hand and the rear hand are open, from 0 to 1. The third number is unused."""

    def numbers(self) -> Floats:
        """Poses are blended as arrays."""
        return np.array(self, float)


def bones_of(numbers: Floats) -> list[glm.mat4]:
    pose = Pose(*numbers.tolist())
    pelvis = _turned(glm.vec3(pose.hips), pose.hips_turn)
    chest = _turned(pelvis * WAIST, pose.chest_turn)
    head = _turned(chest * NECK, pose.head_turn)
    return [
        *(pelvis, chest, head),
        *(head, chest),  # The crest and the cuirass have bones of their own, so that they can break off.
        *_arm(chest, 1, pose.lead_hand, pose.lead_elbow, pose.open_hands[0]),
        *_leg(pelvis, 1, pose.lead_foot, pose.lead_foot_turn),
        *_arm(chest, -1, pose.rear_hand, pose.rear_elbow, pose.open_hands[1]),
        *_leg(pelvis, -1, pose.rear_foot, pose.rear_foot_turn),
    ]


def _turned(at: glm.vec3, turn: Triple) -> glm.mat4:
    return place(at, yaw=turn[0], pitch=turn[1], roll=turn[2])


def _arm(chest: glm.mat4, side: int, hand: Triple, elbow: Triple, opened: float) -> list[glm.mat4]:
    socket = glm.vec3(side * SHOULDER_OUT, SHOULDER_UP, 0)
    upper, fore = _limb(chest * socket, glm.vec3(hand), glm.vec3(elbow), UPPER_ARM, FOREARM)
    lift = (1 + glm.dot(upper[1], chest[1])) * PAULDRON_LIFT_DEGREES / 2
    pauldron = glm.rotate(glm.translate(chest, socket), glm.radians(side * lift), (0, 0, 1))
    curl = glm.radians(lerp(*CURL_DEGREES, opened))
    fingers = glm.rotate(glm.translate(fore, (0, KNUCKLES, 0.03)), -curl, (1, 0, 0))
    return [pauldron, upper, fore, fingers, glm.rotate(glm.translate(fingers, (0, FINGER, 0)), -curl, (1, 0, 0))]


def _leg(pelvis: glm.mat4, side: int, foot: Triple, turn: Triple) -> list[glm.mat4]:
    ankle = glm.vec3(foot) + glm.vec3(0, ANKLE_HEIGHT, 0)
    knee = glm.vec3(glm.sin(glm.radians(turn[0])), 0, glm.cos(glm.radians(turn[0])))
    thigh, shin = _limb(pelvis * glm.vec3(side * HIP_OUT, -HIP_DOWN, 0), ankle, knee, THIGH, SHIN)
    return [thigh, shin, _turned(shin * glm.vec3(0, SHIN, 0), turn)]


def _limb(root: glm.vec3, end: glm.vec3, bend: glm.vec3, upper: float, lower: float) -> tuple[glm.mat4, glm.mat4]:
    """Solve two-bone inverse kinematics: reach as near to `end` as possible, with the joint toward `bend`."""
    heading = glm.normalize(end - root)
    gap = clamp(glm.distance(root, end), 0.2, upper + lower - 0.005)
    hinge = glm.normalize(glm.cross(heading, bend))
    along = (gap * gap + upper * upper - lower * lower) / (2 * gap)
    joint = root + heading * along + glm.cross(hinge, heading) * max(0.0, upper * upper - along * along) ** 0.5
    return _bone(root, joint, hinge), _bone(joint, root + heading * gap, hinge)


def _bone(start: glm.vec3, end: glm.vec3, hinge: glm.vec3) -> glm.mat4:
    along = glm.normalize(end - start)
    return basis(hinge, along, glm.cross(hinge, along), start)
