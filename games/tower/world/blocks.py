"""The 48 blocks. Each starts cyan, and turns amber for good when the claw takes it."""

import numpy as np

from cabinet.gfx.color import RGB
from cabinet.gfx.motion import lerp, smooth
from cabinet.gfx.scene import Draw, Material, Prop
from cabinet.gfx.space import DATA, INSTANCE_FLOATS, POSITION, TINT, Floats, instances
from cabinet.gfx.texture import Texture, noise
from games.tower.rules import CURVE
from games.tower.view import BREAK_MS, FIRST_IMPACT_MS, GRIP, LAST_IMPACT_MS, SLIDE, TEETER, TRAVEL, Phase, TowerView
from games.tower.world.boxes import cuboid
from games.tower.world.motion.rig import RigPose
from games.tower.world.motion.stack import BLOCKS, HALF_SIZE, HEIGHT, LENGTH, WIDTH, Stack, slot_of
from games.tower.world.summit import gilding

TONES = (0.62, 1.4)
GRAIN_PIXELS = 128
ARRIVAL_FLASH, HELD_FLASH = 1.8, 0.3
BARE_LAYERS = 1.5
"""No strain shows this near the top."""
CLEARING_MS = 260
GILDING_FLASH = 1.6
AXES, LENGTH_AXIS = slice(0, 12), slice(8, 11)
"""These slices pick parts of the matrix out of an instance row."""
SOFTNESS = 18
"""This is the index of the tint's third number, by which shaders/tower/block.frag softens a block's contrast."""
STANDING_SOFTNESS = 0.3
MOST_SOFTNESS, SOFTENS_MS, SHARPENS_MS = 0.88, (0, 350), (FIRST_IMPACT_MS + 500, LAST_IMPACT_MS)
NEAREST_FIRST = np.array([0.0, 4.0, 1.0])
FIRST_COLUMNS = np.array([slot_of(block).column for block in range(BLOCKS)], float)
HALF_SIZE_UNIFORM = tuple(HALF_SIZE.tolist())
NO_BLOCKS = np.zeros((0, INSTANCE_FLOATS), np.float32)


class Blocks:
    def __init__(self) -> None:
        grain = Texture.of(noise(GRAIN_PIXELS, (16, 2), octaves=3, seed=5), repeat=True)
        self.prop = Prop(cuboid((WIDTH, HEIGHT, LENGTH)), Material("tower/block.frag", textures={"grain": grain}))
        rng = np.random.default_rng(3)
        self._tones, self._cuts = rng.uniform(*TONES, BLOCKS), rng.random(BLOCKS)
        self._heap: Floats = NO_BLOCKS
        self._cleared: Floats = NO_BLOCKS

    def clear_away(self) -> None:
        """The last heap shrinks to nothing as the next tower starts."""
        self._cleared, self._heap = self._heap, NO_BLOCKS

    def rows(self, view: TowerView, stack: Stack, pose: RigPose, *, flashing: bool) -> Floats:
        amber, columns = np.zeros(BLOCKS), FIRST_COLUMNS.copy()
        for move in stack.moves[: view.pulls]:
            amber[move.block], columns[move.block] = 1, move.target.column
        loads = ((pose.top - pose.blocks[:, 1, 3]) / HEIGHT - BARE_LAYERS).clip(0, 1) * _load_share(view)
        flash = ARRIVAL_FLASH * flashing * (1 - pose.arrived)
        if view.phase is Phase.PULL:
            block, taken = stack.moves[view.pulls].block, smooth(view.claw_progress, TRAVEL.end / 2, GRIP.end)
            amber[block] = max(amber[block], taken)
            flash[block] = HELD_FLASH * taken * (1 - smooth(view.claw_progress, TEETER.start))
            loads[block] *= 1 - smooth(view.claw_progress, GRIP.start, SLIDE.start)
        if any(climber.rung == CURVE.top_rung for climber in view.climbers):
            gold = gilding(pose.blocks[:, 1, 3], pose.top, view.elapsed_ms) if view.at_summit else np.ones(BLOCKS)
            amber, flash = np.maximum(amber, gold > 0), flash + GILDING_FLASH * flashing * np.sin(np.pi * gold)
        rows = self.painted(pose.blocks, amber, columns, loads, flash)
        rows[:, SOFTNESS] = _softness(view)
        self._heap = rows if view.phase is Phase.RECORD else NO_BLOCKS
        return self._being_built(rows, pose.arrived, view.elapsed_ms) if view.phase is Phase.BUILD else rows

    def painted(self, poses: Floats, amber: Floats, columns: Floats, loads: Floats, flash: Floats) -> Floats:
        """Return instance rows in the layout that shaders/tower/block.frag reads."""
        rows, count = instances(poses, 0.0), len(poses)
        tint, data = rows[:, TINT].T, rows[:, DATA].T
        tint[0], tint[1] = amber, self._tones[:count]
        data[0], data[1], data[2], data[3] = columns, loads, self._cuts[:count], flash
        return rows

    def draw(self, rows: Floats, strain: RGB) -> Draw:
        """Blocks are drawn highest and nearest first, so that most hidden faces are never shaded."""
        ordered = rows[(rows[:, POSITION] @ -NEAREST_FIRST).argsort()]
        return self.prop.many(ordered, half_size=HALF_SIZE_UNIFORM, strain=strain)

    def _being_built(self, rows: Floats, arrived: Floats, elapsed_ms: float) -> Floats:
        """A new block grows along its length, like a line being drawn."""
        rows[:, LENGTH_AXIS] *= np.minimum(1, 2 * arrived)[:, None]
        old = self._cleared.copy() if elapsed_ms < CLEARING_MS else NO_BLOCKS
        old[:, AXES] *= 1 - smooth(elapsed_ms, 0, CLEARING_MS)
        return np.concatenate([rows[arrived > 0], old])


def _softness(view: TowerView) -> float:
    if view.phase is not Phase.TUMBLE:
        return 0.0 if view.fallen else STANDING_SOFTNESS
    softened = lerp(STANDING_SOFTNESS, MOST_SOFTNESS, smooth(view.elapsed_ms, *SOFTENS_MS))
    return softened * (1 - smooth(view.elapsed_ms, *SHARPENS_MS))


def _load_share(view: TowerView) -> float:
    """Return the share of its own weight that the tower carries."""
    if view.phase is Phase.BUILD:
        return smooth(view.progress, 0.85)
    if view.phase is Phase.TUMBLE:
        return 1 - smooth(view.elapsed_ms, 0.7 * BREAK_MS, BREAK_MS)
    return 0.0 if view.fallen else 1.0
