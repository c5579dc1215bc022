"""The 48 blocks. Each starts cyan, and turns amber for good when the claw takes it."""

import numpy as np

from cabinet.gfx.color import RGB, light
from cabinet.gfx.scene import Draw, Material, Prop
from cabinet.gfx.space import Floats, instances
from cabinet.gfx.texture import Texture, noise
from games.tower.style import AMBER
from games.tower.view import GRIP, LIFT, SLIDE, TEETER, TRAVEL, Phase, TowerView
from games.tower.world.boxes import cuboid, shrunk
from games.tower.world.motion.poses import smooth
from games.tower.world.motion.rig import Posture
from games.tower.world.motion.stack import BLOCKS, HALF_SIZE, HEIGHT, LENGTH, WIDTH, Stack, slot_of

FRESH = np.array(light("#2f9fd0"))
MOVED = np.array(light(AMBER, 0.9))
TONES = (0.62, 1.15)
GRAIN_PIXELS = 128
ARRIVAL_FLASH, HELD_FLASH = 2.0, 0.55
COOLING_MS = 500


class Blocks:
    def __init__(self) -> None:
        grain = Texture.of(noise(GRAIN_PIXELS, (16, 2), octaves=3, seed=5), repeat=True)
        self.prop = Prop(cuboid((WIDTH, HEIGHT, LENGTH)), Material("tower/block.frag", textures={"grain": grain}))
        rng = np.random.default_rng(3)
        self._tones, self._cuts = rng.uniform(*TONES, (BLOCKS, 1)), rng.random(BLOCKS)

    def rows(self, view: TowerView, stack: Stack, posture: Posture) -> Floats:
        moved, flash = np.zeros(BLOCKS), ARRIVAL_FLASH * (1 - posture.drawn)
        columns = np.array([slot_of(block).column for block in range(BLOCKS)])
        for move in stack.moves[: view.pulls]:
            moved[move.block], columns[move.block] = 1, move.target.column
        covered = np.clip((posture.top - posture.blocks[:, 1, 3]) / HEIGHT - 1.5, 0, 1) * posture.drawn**8
        if view.phase is Phase.PULL:
            block, progress = stack.moves[view.pulls].block, view.progress
            taken = smooth(progress, TRAVEL.end / 2, GRIP.end)
            moved[block] = max(moved[block], taken)
            flash[block] = HELD_FLASH * taken * (1 - smooth(progress, TEETER.start))
            covered[block] *= 1 - smooth(progress, GRIP.start, (SLIDE.start + LIFT.start) / 2)
        elif view.phase is Phase.BUILD:
            covered *= smooth(view.progress, 0.7)
        elif view.fallen:
            covered *= 1 - smooth(view.elapsed_ms, COOLING_MS / 2, COOLING_MS) if view.phase is Phase.TUMBLE else 0
        rows = self.painted(posture.blocks, moved, columns, covered, flash)
        # A block arrives as a line is drawn, along its length.
        rows[:, 8:11] *= np.minimum(1, 2 * posture.drawn)[:, None]
        return rows[posture.drawn > 0]

    def painted(self, poses: Floats, moved: Floats, columns: Floats, covered: Floats, flash: Floats) -> Floats:
        """Instances whose data is as tower/block.frag describes."""
        count = len(poses)
        tints = np.ones((count, 4))
        tints[:, :3] = (FRESH + (MOVED - FRESH) * moved[:, None]) * self._tones[:count]
        return instances(poses, tints, np.column_stack([columns, covered, self._cuts[:count], flash]))

    def draw(self, rows: Floats, scale: float, strain: RGB) -> Draw:
        """Highest first, so that most hidden faces are never shaded."""
        ordered = shrunk(rows[np.argsort(-rows[:, 13])], scale)
        return self.prop.many(ordered, half_size=tuple(HALF_SIZE), strain=strain)
