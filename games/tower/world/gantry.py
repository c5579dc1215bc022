"""The gantry: two lattice legs, a bridge that climbs them, and the trolley and mast that carry the arm."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB, light
from cabinet.gfx.motion import lerp
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import POSITION, Floats, Triple, instances, place
from games.tower.style import AMBER, CYAN, STEEL
from games.tower.world.boxes import cuboid
from games.tower.world.motion.claw import RAIL_Z, Joints
from games.tower.world.plate import FLOOR

LEG_X, LEG_WIDTH, LEG_HEIGHT = 5.75, 0.62, 30.0
CHORD = 0.12
HOIST = 16.0
BRIDGE_DEPTH = 0.62
BEHIND = -0.62
"""The bridge and legs stand this far behind the mast."""
MAST_LENGTH = 30.0
CABLE_LOOPS, CABLE_HUNG, CABLE_DROP = 7, 0.56, 0.75

DARK = light(STEEL, 0.9)
PALE = light("#5f93bd")
PAINT = light(AMBER, 0.85)
BEACON = light(AMBER, 3.5)
CABLE_INK = (*light(AMBER, 0.55), 1.0)
SIGNAL = light(CYAN, 5.0)


class Carrier(IntEnum):
    GROUND = 0
    BRIDGE = 1
    TROLLEY = 2
    MAST = 3
    LEFT_LEG = 4
    RIGHT_LEG = 5


LEGS = {Carrier.LEFT_LEG: -LEG_X, Carrier.RIGHT_LEG: LEG_X}


class Marking(IntEnum):
    """The values must match shaders/tower/steel.frag."""

    PLAIN = 0
    STRIPES = 1
    RULER = 2
    VENTS = 3
    BOLTS = 4


class Part(NamedTuple):
    carrier: Carrier
    at: Triple
    size: Triple
    color: RGB = DARK
    marking: Marking = Marking.PLAIN


def _legs() -> Iterator[Part]:
    half = LEG_WIDTH / 2
    for leg, x in LEGS.items():
        yield Part(Carrier.GROUND, (x, FLOOR + 0.07, BEHIND), (1.1, 0.15, 1.1), DARK, Marking.BOLTS)
        yield Part(leg, (x, FLOOR + 0.42, BEHIND), (0.82, 0.55, 0.82), PAINT, Marking.STRIPES)
        for dx, dz in ((-half, half), (half, half), (-half, -half), (half, -half)):
            yield Part(leg, (x + dx, LEG_HEIGHT / 2, BEHIND + dz), (CHORD, LEG_HEIGHT, CHORD))
        yield Part(Carrier.BRIDGE, (x, -0.1, BEHIND), (0.9, 1.2, 0.9), DARK, Marking.BOLTS)
        yield Part(Carrier.BRIDGE, (x, -0.1, BEHIND + 0.47), (0.5, 0.6, 0.1), PALE, Marking.VENTS)
        yield Part(Carrier.BRIDGE, (x, -0.56, BEHIND + 0.47), (0.3, 0.09, 0.04), BEACON)


def _bridge() -> Iterator[Part]:
    half = BRIDGE_DEPTH / 2
    for dy, dz in ((-half, half), (half, half), (-half, -half), (half, -half)):
        yield Part(Carrier.BRIDGE, (0, dy, BEHIND + dz), (2 * LEG_X, CHORD, CHORD))
    yield Part(Carrier.BRIDGE, (0, -half - 0.08, BEHIND + half + 0.06), (2 * LEG_X - 1, 0.2, 0.1), DARK, Marking.RULER)


def _trolley() -> Iterator[Part]:
    yield Part(Carrier.TROLLEY, (0, 0, -0.1), (1.5, 1.0, 0.3), DARK, Marking.BOLTS)
    yield Part(Carrier.TROLLEY, (0, 0.04, 0.05), (0.74, 0.8, 0.6), PALE, Marking.VENTS)
    yield Part(Carrier.TROLLEY, (0, -0.48, 0.05), (0.86, 0.24, 0.66), PAINT, Marking.STRIPES)
    for x in (-0.54, 0.54):
        yield Part(Carrier.TROLLEY, (x, 0, 0.06), (0.08, 0.3, 0.04), SIGNAL)
    yield Part(Carrier.MAST, (0, MAST_LENGTH / 2, 0), (0.36, MAST_LENGTH, 0.36), DARK, Marking.RULER)


def _lattices() -> Iterator[tuple[Carrier, Floats]]:
    """Each lattice is a card that runs along its own x, with its length in panels as data."""
    for dz, shade in ((-1, 0.35), (1, 1.0)):
        spans = [(leg, (x, LEG_HEIGHT / 2), LEG_HEIGHT, LEG_WIDTH, 90) for leg, x in LEGS.items()]
        for carrier, (x, y), length, width, roll in (*spans, (Carrier.BRIDGE, (0, 0), 2 * LEG_X, BRIDGE_DEPTH, 0)):
            matrix = place((x, y, BEHIND + dz * width / 2), roll=roll, scale=(length, width, 1))
            yield carrier, instances([matrix], (*light(CYAN, 0.36 * shade), 1), (length / width, dz, 0, 0))[0]


class Gantry:
    def __init__(self) -> None:
        parts = sorted([*_trolley(), *_legs(), *_bridge()], key=lambda part: part.marking is Marking.PLAIN)
        carriers, cards = zip(*_lattices(), strict=True)
        boxes = instances(
            [place(part.at, scale=part.size) for part in parts],
            [(*part.color, 1) for part in parts],
            [(*part.size, part.marking) for part in parts],
        )
        self._rows = np.concatenate([boxes, cards])
        self._carriers = np.array([*(part.carrier for part in parts), *carriers])
        # The long plain bars have most of the pixels, so they get a shader that knows no markings.
        marked, steel = sum(part.marking is not Marking.PLAIN for part in parts), "tower/steel.frag"
        self._rows_by_prop = {
            Prop(cuboid(), Material(steel, casts_shadow=False)): slice(0, marked),
            Prop(cuboid(), Material(steel, defines=("PLAIN",), casts_shadow=False)): slice(marked, len(parts)),
            Prop(card(1, 1), Material("tower/lattice.frag", blend=Blend.OVER)): slice(len(parts), None),
        }
        self._cable = Prop(card(1, 1), Material("tower/cable.frag", blend=Blend.OVER))
        self.props = (*self._rows_by_prop, self._cable)

    def draws(self, joints: Joints, hoist: float) -> list[Draw]:
        trolley, rows = joints.trolley.to_tuple(), self._rows.copy()
        legs = ((0, max(0.0, side * hoist * HOIST), RAIL_Z) for side in (-1, 1))
        by_carrier = [(0, 0, RAIL_Z), (0, trolley[1], RAIL_Z), trolley, joints.shoulder.to_tuple(), *legs]
        rows[:, POSITION] += np.array(by_carrier, np.float32)[self._carriers]
        cable = self._hanging_cable(joints.trolley)
        return [*(prop.many(rows[own]) for prop, own in self._rows_by_prop.items()), cable]

    def _hanging_cable(self, trolley: glm.vec3) -> Draw:
        """The cable's loops hang deeper as the trolley gathers them."""
        length = LEG_X - trolley.x
        middle = glm.vec3(trolley.x + length / 2, trolley.y - CABLE_HUNG - CABLE_DROP / 2, RAIL_Z + BEHIND)
        matrix = place(middle, scale=(length, CABLE_DROP, 1))
        return self._cable.at(matrix, CABLE_INK, (CABLE_LOOPS, lerp(0.9, 0.45, length / (2 * LEG_X)), 0, 0))
