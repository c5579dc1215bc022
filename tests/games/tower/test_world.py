"""The scene: what follows the collapse factor, what the camera keeps in view, and what it must not give away."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from pyglm import glm

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.particles import Particles
from cabinet.gfx.space import as_array
from cabinet.presentation import Tick
from cabinet.testing.player import SCREEN_SHAPES
from games.tower.hud import free_area
from games.tower.hud.areas import areas_of
from games.tower.rules import CURVE
from games.tower.view import Phase, pull_length_ms
from games.tower.view.controls import START
from games.tower.world.dimensions import Dimensions
from games.tower.world.emblem import TowerEmblem
from games.tower.world.lamp import MOUTH
from games.tower.world.motion.stack import FACING, Position
from games.tower.world.risk_style import risk_style
from games.tower.world.scene import TowerWorld
from tests.games.tower.play import Player
from tests.games.tower.shapes import arm_points, corners

pytestmark = pytest.mark.slow

LAYOUTS = {name: Layout.of(size) for name, size in SCREEN_SHAPES.items()}
EVERY_SHAPE = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


def tick(ms, **options):
    return Tick(ms / 1000, LAYOUTS["16:9"], areas_of(LAYOUTS["16:9"]).tower, None, **options)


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
def a_world():
    return TowerWorld(Particles())


def settled_on(layout, seats=1, **fields):
    """The world once the camera has come to rest on a view, and the area that the HUD leaves free."""
    view = replace(a_hold(), seats=a_hold().seats * seats, **fields)
    free = free_area(view, layout)
    a_world().update(view, (), Tick(10, layout, free))
    return a_world(), free


def seen(world, points):
    spots = on_the_grid(world.camera, points.reshape(-1, 3))
    return Rect.between(*spots.min(0), *spots.max(0))


def on_the_grid(camera, points):
    clip = np.column_stack([points, np.ones(len(points))]) @ as_array(camera.projection * camera.view).T
    return (1 + clip[:, :2] / clip[:, 3:] * (1, -1)) * (camera.layout.width / 2, camera.layout.height / 2)


@EVERY_SHAPE
@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_tower_grows_on_the_screen_and_the_camera_keeps_its_top_in_view(layout, seats):
    heights, eyes = [], []
    for pulls in (1, 4, 7, 10, 15):
        world, free = settled_on(layout, seats, pulls=pulls)
        tower = seen(world, corners(world.pose.blocks))
        assert free.holds((tower.x, tower.y))
        assert free.holds((tower.right, tower.y))
        heights.append(tower.h)
        eyes.append(world.camera.project((0, 0, 0))[1])
    assert rises(heights)
    assert rises(eyes)
    assert heights[0] > 0.7 * min(free.h, free.w)
    assert heights[-1] > 1.12 * heights[0]


@EVERY_SHAPE
def test_the_block_that_the_claw_holds_is_always_in_the_free_area(layout):
    for pulls in (0, 3, 9, 15, 28):
        length_ms = pull_length_ms(pulls + 1)
        for share in (0.25, 0.4, 0.55, 0.7, 0.9):
            world, free = settled_on(
                layout, phase=Phase.PULL, pulls=pulls, length_ms=length_ms, elapsed_ms=share * length_ms
            )
            assert free.holds(world.camera.project(glm.vec3(world.pose.head[3]) * (0.7, 1, 0.7)))


@EVERY_SHAPE
@pytest.mark.parametrize("pulls", [1, 5, 29])
def test_the_rubble_lies_in_the_free_area(layout, pulls):
    world, free = settled_on(layout, phase=Phase.RECORD, pulls=pulls)
    assert all(free.holds(spot) for spot in on_the_grid(world.camera, world.pose.blocks[:, :3, 3]))


@EVERY_SHAPE
def test_the_claw_parks_clear_of_the_lamp(layout):
    for pulls in range(0, 16, 2):
        world, _ = settled_on(layout, pulls=pulls)
        lamp = seen(world, np.array(world.lamp_at) + MOUTH * np.array([(-1, -1, 0), (1, 1, 0)]))
        assert not lamp.overlaps(seen(world, arm_points(world.pose)))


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


def test_the_lettering_fades_only_while_the_claw_is_low_on_its_side():
    def inks(heading, height):
        rows = Dimensions().draw(8.0, 1.0, Position(heading, 0, height, 2)).instances
        return rows[:, 19].min()

    assert (inks(-FACING, 3), inks(FACING, 3), inks(FACING, 7.8)) == (0.5, 0, 0.5)


@pytest.mark.parametrize("pull", [1, 11])
def test_a_doomed_pull_is_drawn_exactly_as_a_safe_one_until_it_falls(pull):
    def frames(falls_at):
        player, world = Player(falls_at, frame_ms=100).until(Phase.STAKE), TowerWorld(Particles())
        player.press("rung-16")
        player.wait(500)
        player.table.handle(Intent(Verb.PRESS, control=START))
        player.until(Phase.PULL, pulls=pull - 1)
        while True:
            world.update(player.view, (), tick(100))
            scene = world.scene()
            drawn = b"".join(draw.instances.tobytes() for draw in scene.moving)
            yield player.view.phase, (drawn, scene.camera.view, scene.camera.projection, scene.lighting, scene.grade)
            player.frame()

    same = 0
    for (phase, doomed), (_, safe) in zip(frames(pull), frames(20), strict=True):
        if phase is Phase.TUMBLE:
            break
        assert doomed == safe
        same += 1
    assert same >= pull_length_ms(pull) // 100


def test_the_backdrop_is_baked_once_however_the_camera_moves():
    scene, world = hold_after(1)
    world.update(replace(a_hold(), pulls=15), (), tick(500))
    assert world.scene().camera.view != scene.camera.view
    assert world.scene().set is scene.set
    assert scene.set.camera


@pytest.mark.parametrize("phase", [Phase.PULL, Phase.TUMBLE, Phase.CASH_OUT])
def test_with_reduced_motion_the_view_holds_still(phase):
    world, spots = a_world(), set()
    for ms in range(0, 2500, 250):
        view = replace(a_hold(), phase=phase, pulls=16, length_ms=2500, elapsed_ms=ms)
        world.update(view, (), tick(250, reduced_motion=True))
        spots.add(world.camera.project((1, 2, 3)))
    assert len(spots) == 1


def test_the_emblem_sways_inside_its_booth():
    emblem = TowerEmblem()
    rows = np.array([emblem.draws(glm.mat4(), seconds)[1].instances for seconds in np.linspace(0, 12, 25)])
    points = corners(rows[..., :16].reshape(25, -1, 4, 4).swapaxes(2, 3))
    assert np.abs(points - (0, 1, 0)).max() <= 1
    assert np.ptp(points[..., 0].mean((1, 2))) > 0.05
