"""The tower always looks as if it could stand, nothing passes through it, and what falls comes to rest."""

from collections import defaultdict
from random import Random

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from games.tower.rules import CURVE
from games.tower.view import BREAK_MS, FALL_MS, FIRST_IMPACT_MS, LAST_IMPACT_MS, PULL_MS
from games.tower.world.motion.claw import FOREARM, UPPER_ARM
from games.tower.world.motion.rig import Rig
from games.tower.world.motion.stack import BLOCKS, HALF_SIZE, HEIGHT, plan_moves, slot_of
from games.tower.world.motion.sway import Lean, bends
from games.tower.world.risk_style import risk_style
from tests.games.tower.shapes import arm_points, corners

pytestmark = pytest.mark.slow

SEEDS = st.integers(1, 10**9)
TOUCH = 0.025
"""Nearer than this, two things touch; they pass through each other only if they overlap by more."""
GRAZE = 0.08
"""Falling blocks may overlap by this much for an instant. It is a sixth of a block's height, or four pixels."""


def examples(count):
    return settings(max_examples=count, derandomize=True, phases=[Phase.generate], deadline=None, database=None)


def gaps(pose, others):
    """The widest gap between one block and each of the others along any axis. Negative when they overlap."""
    own, theirs = np.broadcast_arrays(pose[:3, :3].T, others[:, :3, :3].swapaxes(1, 2))
    axes = np.concatenate([own, theirs, np.cross(own[:, :, None], theirs[:, None]).reshape(-1, 9, 3)], 1)
    lengths = np.linalg.norm(axes, axis=-1, keepdims=True)
    axes = np.where(lengths > 1e-6, axes / np.maximum(lengths, 1e-6), (0, 1, 0))
    mine, yours = axes @ corners(pose).T, axes @ corners(others).swapaxes(1, 2)
    return np.maximum(mine.min(2) - yours.max(2), yours.min(2) - mine.max(2)).max(1)


def deepest_inside(points, poses):
    near = points[np.hypot(points[:, 0], points[:, 2]) < 3]
    poses = poses[np.abs(poses[:, 1, 3, None] - near[::20, 1]).min(1, initial=9) < 1.5]
    local = (near[None] - poses[:, None, :3, 3]) @ poses[:, :3, :3]
    return (HALF_SIZE - np.abs(local)).min(-1).max(initial=-1)


@examples(150)
@given(SEEDS)
def test_every_pull_finds_a_low_block_and_leaves_each_layer_a_footing(seed):
    layers = defaultdict(dict)
    for block in range(BLOCKS):
        layers[slot_of(block).layer][slot_of(block).column] = block
    moves = plan_moves(29, Random(seed))
    for block, source, target in moves:
        assert source.layer + 0.5 <= 0.68 * len(layers)
        assert layers[source.layer].pop(source.column) == block
        assert 0 in layers[source.layer] or set(layers[source.layer]) == {-1, 1}
        assert len(layers[target.layer - 1]) == 3
        layers[target.layer][target.column] = block
    assert len(moves) == 29


def test_a_gentler_curve_still_gets_its_blocks_and_an_endless_one_is_named():
    assert len(plan_moves(60, Random(1))) == 60
    with pytest.raises(ValueError, match="cannot give 200 pulls"):
        plan_moves(200, Random(1))


@examples(18)
@given(SEEDS, st.integers(1, 29), st.floats(0, 20))
def test_neither_claw_nor_block_passes_through_the_swaying_tower_or_the_plate(seed, pull, seconds):
    rig, sway = Rig(seed), risk_style(CURVE.hazard(pull) / 1000).sway
    block = rig.stack.moves[pull - 1].block
    for progress in np.linspace(0, 1, 60):
        pose = rig.pulling(pull, progress, seconds + progress * PULL_MS / 1000, sway)
        others, arm = np.delete(pose.blocks, block, 0), arm_points(pose)
        assert gaps(pose.blocks[block], others).min() > -TOUCH, progress
        assert deepest_inside(arm, others) < TOUCH, progress
        assert arm[:, 1].min() > -TOUCH, progress


@examples(5)
@given(SEEDS, st.integers(1, 29))
def test_a_pull_is_one_unbroken_motion_of_an_arm_that_never_stretches(seed, pull):
    rig = Rig(seed)
    poses = [rig.standing(pull - 1, 1.0, 0.2)]
    poses += [rig.pulling(pull, progress, 1.0, 0.2) for progress in np.linspace(0, 1, 400)]
    poses.append(rig.standing(pull, 1.0, 0.2))
    joints = np.array([[tuple(joint) for joint in pose.joints] for pose in poses])
    blocks = np.array([corners(pose.blocks) for pose in poses])
    assert np.abs(np.diff(joints, axis=0)).max() < 0.35
    assert np.abs(np.diff(blocks, axis=0)).max() < 0.3
    assert np.linalg.norm(np.diff(joints[:, 1:], axis=1), axis=-1) == pytest.approx(
        np.tile((UPPER_ARM, FOREARM), (len(poses), 1)), abs=1e-3
    )


def test_sway_and_settling_move_a_block_more_the_higher_it_is():
    heights = np.arange(16) * HEIGHT + 0.1
    for lean in (Lean(0.3, 0.1, 0), Lean(0, 0, 0.05)):
        points = np.column_stack([np.ones(16), heights, np.zeros(16), np.ones(16)])
        moved = (bends(heights, 16 * HEIGHT, lean, np.ones(16)) @ points[..., None])[..., 0] - points
        assert (np.diff(np.linalg.norm(moved, axis=1)) > 0).all()


@examples(4)
@given(SEEDS, st.integers(1, 29))
def test_fallen_blocks_rest_on_the_floor_or_on_each_other(seed, pulls):
    blocks = Rig(seed).fallen(pulls).blocks
    for block, pose in enumerate(blocks):
        others, lowest = np.delete(blocks, block, 0), corners(pose)[:, 1].min()
        sunk = pose.copy()
        sunk[1, 3] -= 0.01
        assert min(lowest, gaps(pose, others).min()) > -1e-4
        assert lowest < 1e-4 or gaps(sunk, others).min() < -1e-4


@pytest.mark.parametrize("pulls", [1, 5, 12, 29])
def test_no_block_passes_through_another_at_any_moment_of_the_fall(pulls):
    fall = Rig(pulls).fall(pulls)
    for ms in range(BREAK_MS - 100, LAST_IMPACT_MS + 50, 61):
        blocks = fall.poses(ms / 1000)
        for block, pose in enumerate(blocks):
            near = np.linalg.norm(blocks[:block, :3, 3] - pose[:3, 3], axis=1) < 2 * np.linalg.norm(HALF_SIZE)
            assert not near.any() or gaps(pose, blocks[:block][near]).min() > -GRAZE, ms


@pytest.mark.parametrize("pulls", [1, 29])
def test_the_tower_leans_away_from_the_claw_as_one_piece_before_it_breaks(pulls):
    rig = Rig(3)
    standing, leaning = (rig.fall(pulls).poses(seconds)[3:] for seconds in (0, BREAK_MS / 1000))
    moves = leaning @ np.linalg.inv(standing)
    assert moves == pytest.approx(np.broadcast_to(moves[0], moves.shape), abs=1e-6)
    assert np.degrees(np.arccos(moves[0, 1, 1])) > 25
    assert moves[0, 0, 1] * rig.fallen(pulls).head[3].x < 0


@examples(4)
@given(SEEDS, st.integers(1, 29))
def test_the_fall_starts_from_the_standing_tower_and_never_goes_through_the_plate(seed, pulls):
    rig = Rig(seed)
    frames = [rig.standing(pulls, 3.0, 0.3).blocks]
    frames += [rig.falling(pulls, ms / 1000, 3.0, 0.3).blocks for ms in range(0, FALL_MS, 10)]
    points = corners(np.array([*frames, rig.fallen(pulls).blocks]))
    assert points[1] == pytest.approx(points[0], abs=1e-6)
    assert np.abs(np.diff(points, axis=0)).max() < 0.5
    assert points[..., 1].min() > -TOUCH
    assert points[LAST_IMPACT_MS // 10 + 1] == pytest.approx(points[-1], abs=1e-6)


def test_higher_blocks_travel_further_and_most_land_while_the_crash_is_heard():
    rig = Rig(7)
    standing, heap = rig.stack.poses(6), rig.fallen(6).blocks
    travelled = np.linalg.norm(heap[:, :3, 3] - standing[:, :3, 3], axis=1)[np.argsort(standing[:, 1, 3])]
    assert travelled[:3] == pytest.approx(0, abs=1e-6)
    assert (np.diff(travelled.reshape(4, -1).mean(1)) > 0).all()
    landings_ms = 1000 * rig.fall(6).landing_s[3:]
    assert np.mean((landings_ms > FIRST_IMPACT_MS - 100) & (landings_ms <= LAST_IMPACT_MS)) > 0.8
