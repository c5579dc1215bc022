"""The scene: what follows the collapse factor, what the camera keeps in view, and what it must not give away."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from pyglm import glm

from cabinet.gfx.layout import Layout
from cabinet.gfx.particles import Particles
from cabinet.gfx.space import as_array
from cabinet.presentation import Tick
from cabinet.testing.player import SCREEN_SHAPES
from games.tower.hud.areas import areas_of, shared_areas_of
from games.tower.rules import CURVE
from games.tower.style import GRID
from games.tower.view import Phase
from games.tower.world.camera import camera_for, scale_for
from games.tower.world.dimensions import Dimensions
from games.tower.world.emblem import TowerEmblem
from games.tower.world.motion.rig import Rig
from games.tower.world.motion.stack import FACING, Position
from games.tower.world.risk_style import risk_style
from games.tower.world.scene import TowerWorld
from games.tower.world.scenery import grid_for
from tests.games.tower.play import Player
from tests.games.tower.shapes import arm_points, corners

LAYOUTS = {name: Layout.of(size) for name, size in SCREEN_SHAPES.items()}
EVERY_SHAPE = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


def tick(ms, **options):
    return Tick(ms / 1000, LAYOUTS["16:9"], areas_of(LAYOUTS["16:9"]).free, None, **options)


def rises(values):
    return all(low < high for low, high in pairwise(values))


def warmth(color):
    return color[0] / color[2]


@cache
def a_hold():
    return Player().start().until(Phase.HOLD).view


def hold_after(pulls):
    """The scene and the world once a hold has lasted long enough for its light to settle."""
    world = TowerWorld(Particles())
    world.update(replace(a_hold(), pulls=pulls, elapsed_ms=2000), (), tick(5000))
    return world.scene(), world


def test_every_part_of_the_mood_rises_with_every_pull():
    moods = [risk_style(hazard / 1000) for hazard in CURVE.hazards]
    assert rises(style.sway for style in moods)
    assert rises(warmth(style.ring) for style in moods[:8])
    assert rises(style.ring[0] / style.ring[1] for style in moods)
    assert rises(style.lamp[0] for style in moods)
    assert rises(style.vignette for style in moods)
    assert rises(style.dust for style in moods)


def test_the_scene_is_drawn_in_that_mood():
    scenes = [hold_after(pulls)[0] for pulls in (1, 5, 15)]
    rings = [next(d for d in scene.moving if "ring" in d.prop.material.fragment).instances[0, 16:] for scene in scenes]
    assert rises(map(warmth, rings))
    assert rises(warmth(scene.lighting.lamps[0].color) for scene in scenes)
    assert rises(scene.grade.vignette for scene in scenes)


def test_a_riskier_tower_swings_further_and_sheds_more_dust():
    swings, specks = [], []
    for pulls in (1, 6, 24):
        particles, xs = Particles(), []
        world = TowerWorld(particles)
        for ms in range(100, 8000, 100):
            world.update(replace(a_hold(), pulls=pulls, elapsed_ms=ms), (), tick(100))
            xs.append(world.pose.blocks[:, 0, 3].mean())
        swings.append(np.ptp(xs))
        specks.append(np.count_nonzero(particles.pool["forces"][:, 0] > 1))
    assert rises(swings)
    assert rises(specks)


@cache
def everything_that_moves():
    """Corners of the blocks and points of the arm, with the height framed, over whole towers."""
    rig = Rig(5)
    postures = [
        rig.pulling(pull, progress, pull + progress, risk_style(CURVE.hazard(pull) / 1000).sway)
        for pull in range(1, CURVE.last_pull + 1)
        for progress in (0.1, 0.22, 0.5, 0.57, 0.68, 0.75, 1.0)
    ]
    falls = [rig.falling(pulls, share * 3, share, 0, 0.3) for pulls in (1, 4, 29) for share in np.linspace(0, 1, 12)]
    return [(each.top, np.vstack([corners(each.blocks).reshape(-1, 3), arm_points(each)])) for each in falls + postures]


def on_the_grid(camera, points):
    clip = np.column_stack([points, np.ones(len(points))]) @ as_array(camera.projection * camera.view).T
    return (1 + clip[:, :2] / clip[:, 3:] * (1, -1)) * (camera.layout.width / 2, camera.layout.height / 2)


@EVERY_SHAPE
@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_tower_and_the_claw_stay_clear_of_the_hud_up_to_the_last_pull(layout, seats):
    free = (shared_areas_of(layout, seats) if seats > 1 else areas_of(layout)).free
    camera, heights = camera_for(layout, free), []
    for top, points in everything_that_moves():
        seen = on_the_grid(camera, points * scale_for(camera, free, top))
        assert free.holds(seen.min(0))
        assert free.holds(seen.max(0))
        heights.append(np.ptp(seen[:, 1]))
    assert heights[-1] > 0.7 * min(free.h, 1.3 * free.w)


@EVERY_SHAPE
def test_the_floor_s_lines_run_into_the_grid_that_the_hud_stands_on(layout):
    plan = areas_of(layout)
    camera = camera_for(layout, plan.free)
    origin, square = grid_for(camera)
    crossings = [camera.project(origin + glm.vec3(x, y, 0) * square) for x in (-12, 0, 7) for y in (0, 9)]
    squares = np.concatenate([np.ravel(crossings), np.ravel(plan[:-1])]) / GRID
    assert squares == pytest.approx(squares.round(), abs=0.01)


def test_the_scene_is_the_same_at_any_frame_rate():
    def blocks_after(view, rate):
        world = TowerWorld(Particles())
        for frame in range(1, rate + 1):
            world.update(replace(view, elapsed_ms=1000 * frame / rate), (), tick(1000 / rate))
        return world.pose.blocks

    for phase in (Phase.PULL, Phase.TUMBLE):
        view = replace(a_hold(), phase=phase, pulls=7, length_ms=2500)
        for rate in (20, 240):
            assert blocks_after(view, rate) == pytest.approx(blocks_after(view, 60), abs=1e-4)


def test_after_thirty_days_the_tower_sways_as_it_did_on_the_first():
    def swaying(days):
        world, view = TowerWorld(Particles()), replace(a_hold(), pulls=9)
        world.update(view, (), tick(days * 86_400_000 + 20_000))
        world.update(view, (), tick(1000 / 240))
        return world.pose.blocks

    assert swaying(30) == pytest.approx(swaying(0), abs=1e-6)


def test_only_the_lettering_on_the_claws_side_fades_and_only_while_the_claw_is_low():
    def inks(heading, height):
        rows = Dimensions().draw(8.0, 1.0, 0.02, 1.0, Position(heading, 0, height, 2)).instances
        return [rows[np.sign(rows[:, 12]) == side, 19].min() for side in (-1, 1)]

    assert (inks(-FACING, 3), inks(FACING, 3), inks(-FACING, 7.8)) == ([0, 0.5], [0.5, 0], [0.5, 0.5])


def test_a_doomed_pull_is_drawn_exactly_as_a_safe_one_until_it_falls():
    def frames(falls_at):
        player, world = Player(falls_at, frame_ms=100).start(), TowerWorld(Particles())
        player.until(Phase.PULL)
        while True:
            world.update(player.view, (), tick(100))
            yield player.view.phase, b"".join(draw.instances.tobytes() for draw in world.scene().moving)
            player.frame()

    same = 0
    for (phase, doomed), (_, safe) in zip(frames(1), frames(20), strict=True):
        if phase is Phase.TUMBLE:
            break
        assert doomed == safe
        same += 1
    assert same >= 25


def test_the_set_is_baked_once_however_tall_the_tower_grows():
    scene, world = hold_after(1)
    first_scale = world.scale
    world.update(replace(a_hold(), pulls=15), (), tick(20))
    assert world.scale < first_scale
    assert (world.scene().set, world.scene().camera) == (scene.set, scene.camera)


def test_with_reduced_motion_the_view_holds_still_through_a_pull():
    world, scales = TowerWorld(Particles()), set()
    for ms in range(0, 2500, 250):
        view = replace(a_hold(), phase=Phase.PULL, pulls=6, length_ms=2500, elapsed_ms=ms)
        world.update(view, (), tick(250, reduced_motion=True))
        scales.add(world.scale)
    assert len(scales) == 1


def test_the_emblem_sways_inside_its_booth():
    emblem = TowerEmblem()
    rows = np.array([emblem.draws(glm.mat4(), seconds)[1].instances for seconds in np.linspace(0, 12, 25)])
    points = corners(rows[..., :16].reshape(25, -1, 4, 4).swapaxes(2, 3))
    assert np.abs(points - (0, 1, 0)).max() <= 1
    assert np.ptp(points[..., 0].mean((1, 2))) > 0.05
