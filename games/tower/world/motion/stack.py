"""The tower's blocks, and which one each pull takes. The choice is scenery: it knows nothing of the rolls."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from cabinet.gfx.space import Floats
from games.tower.world.motion.transforms import UP, rigid_transforms, rotations_about

BLOCKS = 48
PER_LAYER = 3
FIRST_LAYERS = BLOCKS // PER_LAYER
LEFT, MIDDLE, RIGHT = COLUMNS = (-1, 0, 1)
WIDTH, HEIGHT, LENGTH = 0.975, 0.46, 3.0
HALF_SIZE = np.array([WIDTH, HEIGHT, LENGTH]) / 2
PITCH = LENGTH / PER_LAYER

REACHABLE_SHARE = 0.68
LOWEST_PULLED_LAYER = 1
MIDDLE_SHARE = 0.3
"""A whole layer gives up its middle block this often, while the tower can spare the two sides that it loses."""

FACING = math.pi / 4
"""The tower stands corner on, so each layer points half left or half right of the viewer."""
MAX_SKEW = 0.035
MAX_SIDE_SLIP, MAX_END_SLIP = 0.006, 0.09


class Slot(NamedTuple):
    layer: int
    column: int


class Move(NamedTuple):
    block: int
    source: Slot
    target: Slot


class Position(NamedTuple):
    """A block's position, in the coordinates that the claw moves in."""

    heading: float
    side: float
    height: float
    reach: float
    """The reach runs from the tower's axis to the block's outer end."""


def slot_of(place: int) -> Slot:
    """Slots are numbered in the order in which they are filled."""
    return Slot(place // PER_LAYER, COLUMNS[place % PER_LAYER])


def layers_after(pulls: int) -> int:
    return slot_of(BLOCKS + pulls - 1).layer + 1


def height_after(pulls: int) -> float:
    return layers_after(pulls) * HEIGHT


def _layers_in_reach(pull: int, share: float) -> range:
    """Return the layers in the bottom `share` of the tower that have a whole layer above them."""
    layers = layers_after(pull - 1)
    return range(LOWEST_PULLED_LAYER, min(layers - 2, math.floor(share * layers + 0.5)))


def _spare_blocks(pulls: int, share: float) -> list[int]:
    """Return the surplus of reachable blocks at each pull, if every layer gives both its sides."""
    return [2 * len(_layers_in_reach(pull, share)) - pull for pull in range(1, pulls + 1)]


def plan_moves(pulls: int, random: Random) -> list[Move]:
    """A layer gives its middle block or its two sides, so it always keeps a footing."""
    # A gentler hazard curve can need more blocks than the low layers hold. The claw then reaches higher.
    share = next((share for share in (REACHABLE_SHARE, 1.0) if min(_spare_blocks(pulls, share)) >= 0), None)
    if share is None:
        raise ValueError(f"A tower of {BLOCKS} blocks cannot give {pulls} pulls: make the hazard rise faster.")
    spare = _spare_blocks(pulls, share)
    blocks = {slot_of(block): block for block in range(BLOCKS)}
    moves = []
    for pull in range(1, pulls + 1):
        layer = random.choice([layer for layer in _layers_in_reach(pull, share) if _loose_sides(blocks, layer)])
        sides = _loose_sides(blocks, layer)
        column = random.choice(sides)
        if len(sides) == 2 and min(spare[pull - 1 :]) > 0 and random.random() < MIDDLE_SHARE:
            column, spare = MIDDLE, [count - 1 for count in spare]
        source, target = Slot(layer, column), slot_of(BLOCKS + pull - 1)
        blocks[target] = blocks.pop(source)
        moves.append(Move(blocks[target], source, target))
    return moves


def _loose_sides(blocks: dict[Slot, int], layer: int) -> Sequence[int]:
    return [side for side in (LEFT, RIGHT) if Slot(layer, side) in blocks and Slot(layer, MIDDLE) in blocks]


def block_poses(positions: Sequence[Position]) -> Floats:
    heading, side, height, reach = np.array(positions).T
    rotations = rotations_about(heading[:, None] * UP)
    offsets = np.stack([side, height, reach - LENGTH / 2], -1)
    return rigid_transforms(rotations, (rotations @ offsets[..., None])[..., 0])


def aligned_position(slot: Slot) -> Position:
    return Position(FACING if slot.layer % 2 else -FACING, slot.column * PITCH, (slot.layer + 0.5) * HEIGHT, LENGTH / 2)


class Stack:
    """Plans every move of one tower from a public seed."""

    def __init__(self, seed: int, pulls: int) -> None:
        random = Random(seed)
        self.moves = plan_moves(pulls, random)
        skews = [random.uniform(-MAX_SKEW, MAX_SKEW) for _ in range(layers_after(pulls))]
        slots = [slot_of(place) for place in range(BLOCKS + pulls)]
        self.positions = {slot: _misaligned(slot, skews[slot.layer], random) for slot in slots}
        self._slot_poses = block_poses(list(self.positions.values()))

    def poses(self, pulls: int) -> Floats:
        """Return each block's resting pose after this many pulls."""
        places = list(range(BLOCKS))
        for place, move in enumerate(self.moves[:pulls], BLOCKS):
            places[move.block] = place
        return self._slot_poses[places]


def _misaligned(slot: Slot, skew: float, random: Random) -> Position:
    position = aligned_position(slot)
    if slot.layer < LOWEST_PULLED_LAYER:
        return position
    return position._replace(
        heading=position.heading + skew,
        side=position.side + random.uniform(-MAX_SIDE_SLIP, MAX_SIDE_SLIP),
        reach=position.reach + random.uniform(-MAX_END_SLIP, MAX_END_SLIP),
    )
