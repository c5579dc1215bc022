"""The swaying tower in the menu's booth."""

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish, merge
from cabinet.gfx.scene import Draw, Prop
from cabinet.gfx.shapes import cylinder, ring
from cabinet.gfx.space import as_array, place
from games.tower.style import AMBER, STEEL
from games.tower.world.blocks import Blocks
from games.tower.world.motion.stack import BLOCKS, HEIGHT, Slot, aligned_position, block_poses, slot_of
from games.tower.world.motion.sway import bends, lean_at

LAYERS = 11
SCALE = (0.28, 0.36, 0.28)
PLATE_TOP = 0.06
SWAY = 0.38
GAPS = (Slot(2, 0), Slot(4, -1), Slot(7, 1))
"""The blocks from these slots lie on top, in amber."""
LOOSE = Slot(5, 1)
SLIDE_LENGTH, SLIDE_RATE = 1.4, 1.1


class TowerEmblem:
    def __init__(self) -> None:
        self._blocks = Blocks()
        plate = cylinder(0.78, PLATE_TOP, 0.015, 40).painted(Finish(light(STEEL), gloss=0.6))
        glow = ring(0.8, 0.015).painted(Finish(light(AMBER), glow=1.5))
        self._plate = Prop(merge(plate, glow).moved(place((0, PLATE_TOP / 2, 0))))
        slots = [slot for slot in map(slot_of, range(BLOCKS)) if slot.layer < LAYERS and slot not in GAPS][:-1]
        self._loose = slots.index(LOOSE)
        self._poses = block_poses([aligned_position(slot) for slot in slots])
        self._moved = np.array([slot == LOOSE or slot.layer == LAYERS - 1 for slot in slots], float)
        self._columns = np.array([slot.column for slot in slots])
        self._covered = np.array([slot != LOOSE and slot.layer < LAYERS - 2 for slot in slots], float)

    def draws(self, stand: glm.mat4, seconds: float) -> list[Draw]:
        poses = self._poses.copy()
        poses[self._loose, :3, 3] += poses[self._loose, :3, 2] * SLIDE_LENGTH * np.sin(SLIDE_RATE * seconds / 2) ** 2
        poses = bends(poses[:, 1, 3], LAYERS * HEIGHT, lean_at(seconds, SWAY), np.ones(len(poses))) @ poses
        poses = as_array(glm.mat4(stand * place((0, PLATE_TOP, 0), scale=SCALE))) @ poses
        rows = self._blocks.painted(poses, self._moved, self._columns, self._covered, 0.15 * self._moved)
        return [self._plate.at(stand), self._blocks.draw(rows, light(AMBER, 0.8))]
