"""What is drawn against what is hit, on rendered pixels."""

import gc
import math
from dataclasses import replace
from itertools import combinations, count, product

import numpy as np
import pytest

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.layout import Layout
from cabinet.gfx.lighting import Grade, Haze
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Material, Prop, Set
from cabinet.gfx.space import instances, scatter
from cabinet.input.keys import Keys
from cabinet.presentation import Tick
from cabinet.testing.player import Player, render
from games.moles import GAME
from games.moles.hud.areas import areas_of, shared_areas_of
from games.moles.rules import RUSH_MS, Kind
from games.moles.view import Phase, Sighting, hole_anchor
from games.moles.world.creatures.placement import figure_of
from games.moles.world.creatures.renderer import renderers
from games.moles.world.effects import GLITTER
from games.moles.world.lighting import NIGHT
from games.moles.world.mallet import SHADOW, mallet_prop
from games.moles.world.scene import MoleWorld
from games.moles.world.seat_lights import DIMMER
from games.moles.world.soil import molehill_mesh
from games.moles.world.terrain import HOLE_PLACES
from tests.games.moles.company import Table
from tests.games.moles.player import Player as TablePlayer
from tests.games.moles.player import secret_for

pytestmark = pytest.mark.slow

SCREENS = [((480, 270), 0), ((320, 240), 0), ((630, 270), 180), ((270, 480), 0), ((640, 360), 90), ((240, 320), 270)]
DARK = Set([], replace(NIGHT, haze=Haze()))
screens = pytest.mark.parametrize(("size", "rotate"), SCREENS)


def playing(kinds="m", size=(480, 270), rotate=0):
    numbers = count(secret_for(kinds))
    player = Player(
        "moles", size=size, rotate=rotate, worlds=True, secrets=lambda: f"{next(numbers):064x}", games={"moles": GAME}
    )
    player.wait(500, frame_ms=100)
    player.press()
    player.wait_until(lambda view: view.target and view.target.age_ms > 200, frame_ms=100)
    return player


def colors(player, draws):
    """The picture with only these draws, on black."""
    scene = player.world.scene()
    bare = replace(scene, set=DARK, moving=draws, grade=Grade(bloom=0, vignette=0))
    frame = replace(player.cabinet.frame(), scene=bare, layers=())
    return render(frame, player.display)


def alone(player, draws):
    return colors(player, draws).max(axis=2)


def drawn(player, *props):
    return [draw for draw in player.world.scene().moving if draw.prop in props]


def on_grid(player, mask):
    """Each lit pixel's centre, as the pointer there would report it."""
    high, wide = mask.shape
    return [player.display.to_grid(((x + 0.5) / wide, (y + 0.5) / high)) for y, x in np.argwhere(mask)]


def edge_of(mask):
    inside = np.roll(mask, 1, 0) & np.roll(mask, -1, 0) & np.roll(mask, 1, 1) & np.roll(mask, -1, 1)
    return mask & ~inside


def picture_of(player, creature):
    figure = figure_of(creature, HOLE_PLACES)
    return alone(player, renderers()[creature.kind].draws(figure.pose, figure.bones, figure.stance) if figure else [])


@screens
def test_each_lip_picks_its_own_hole_and_no_pixel_between_them_is_dead(size, rotate):
    player = playing(size=size, rotate=rotate)
    player.wait_until(lambda view: not view.target, frame_ms=100)
    lip = molehill_mesh(clods=0)
    above_turf = replace(lip, triangles=lip.triangles[(lip.positions[lip.triangles, 1] > 0.05).all(axis=1)])
    white = Prop(replace(above_turf, finishes=np.ones_like(lip.finishes)), Material("unlit.frag", casts_shadow=False))
    rows, columns = (
        colors(player, [white.many(instances(scatter(HOLE_PLACES), 0.5 * np.eye(4)[channels]))])
        for channels in np.divmod(np.arange(9), 3)
    )
    soil = rows.max(axis=2) > 60
    for hole in range(9):
        pixels = on_grid(player, soil & (3 * rows.argmax(axis=2) + columns.argmax(axis=2) == hole))[::7]
        assert len(pixels) > 10
        assert np.mean([player.world.pick(at) == hole for at in pixels]) > 0.95

    lit = np.array(on_grid(player, edge_of(soil)))
    for one, other in np.random.default_rng(1).choice(lit, (150, 2)):
        assert player.world.pick(tuple((one + other) / 2)) is not None
    assert player.world.pick((5, 5)) is None


@pytest.mark.parametrize(("screen", "kind"), list(zip(SCREENS, "mgbsgs", strict=True)))
def test_a_click_anywhere_on_a_creature_hits_it(screen, kind):
    player = playing(kind, *screen)
    target = player.view.target
    # The dimmer pixels are down the hole.
    outline = on_grid(player, edge_of(picture_of(player, target) > 70))
    assert len(outline) > 60
    assert {player.world.pick(at) for at in outline[:: len(outline) // 60]} == {target.hole}

    top_of_head = min(outline, key=lambda at: at[1])
    assert player.world.pick((top_of_head[0], top_of_head[1] - 40)) != target.hole
    player.press(at=top_of_head)
    assert player.view.creatures[0].struck_at_ms is not None
    assert player.world.pick(top_of_head) != target.hole


@screens
def test_the_mallet_is_at_the_pointer_in_the_frame_that_it_moves(size, rotate):
    player = playing(size=size, rotate=rotate)
    pointer = player.display.to_grid((0.47, 0.52))
    player.send(Intent(Verb.AIM, at=pointer), ms=1)
    ring = np.array(on_grid(player, alone(player, drawn(player, SHADOW)) > 40))
    assert (ring.min(axis=0) + ring.max(axis=0)) / 2 == pytest.approx(pointer, abs=3)


def mallet_face(player):
    (draw,) = drawn(player, mallet_prop(None))
    return np.array(player.world.camera.project(draw.instances[0, 12:15].tolist()))


@pytest.mark.parametrize("offset", [(-40, -60), (0, -125), (35, -95)])
def test_a_click_scores_at_once_and_the_mallet_swings_down_to_it_holds_and_follows_through(offset):
    player = playing(size=(640, 360))
    pointer = np.add(player.world.anchors()[hole_anchor(0, player.view.target.hole)], offset)
    player.send(Intent(Verb.PRESS, at=tuple(pointer.tolist())), ms=10)
    assert player.view.mound.tally.points == 1
    faces = [mallet_face(player)]
    for ms in (20, 15, 45, 70):
        player.send(ms=ms)
        faces.append(mallet_face(player))
    top, falling, contact, held, through = faces
    assert top[1] < falling[1] < contact[1] < through[1] - 10
    assert contact == pytest.approx(pointer, abs=1)
    assert held == pytest.approx(pointer, abs=1)


def test_a_key_puts_the_mallet_over_its_hole_in_the_same_frame():
    player = playing()
    for hole in (8, 0, 5):
        player.send(Intent(Verb.HOLE, hole=hole), ms=1)
        assert tuple(player.world.mounds[0].mallet.spot) == pytest.approx(HOLE_PLACES[hole])


@pytest.mark.parametrize("kind", Kind)
def test_a_creature_looks_hittable_exactly_while_it_is(kind):
    player = playing()
    first, middle, last, gone = (
        (picture_of(player, Sighting(1, 4, kind, age_ms, 480)).astype(float) ** 2).sum()
        for age_ms in (0, 300, 479.9, 480)
    )
    assert min(first, last) > 0.5 * middle
    assert gone < 0.15 * middle


def test_the_four_silhouettes_differ():
    player = playing(size=(640, 360))
    shapes = [picture_of(player, Sighting(1, 4, kind, 300, 900)) > 12 for kind in Kind]
    # The two moles share a body, and are the closest pair: the crown and the raised arms part them.
    for one, other in combinations(shapes, 2):
        assert (one ^ other).sum() > 0.15 * (one | other).sum()


def test_the_camera_and_the_baked_set_never_change_during_a_round():
    player = playing("mb")
    first = player.world.scene()

    def still_until_published(view):
        scene = player.world.scene()
        assert (scene.camera, scene.set, scene.grade.shake) == (first.camera, first.set, (0, 0))
        if view.target:
            player.cabinet.handle([Intent(Verb.HOLE, hole=view.target.hole)])
        return view.phase is Phase.PUBLISHED

    player.wait_until(still_until_published, frame_ms=100)


@pytest.mark.parametrize("size", [(480, 270), (320, 240), (270, 480)])
def test_a_new_record_and_the_coaching_line_hide_no_creature(size):
    player = playing(size=size)
    areas, anchors = areas_of(player.display.layout), player.world.anchors()
    feet = [anchors[hole_anchor(0, hole)] for hole in range(9)]
    heads = [player.world.camera.project((x, 2.0, z - 0.9)) for x, _, z in HOLE_PLACES]
    assert not [at for at in (*feet, *heads) for rect in (areas.record, areas.coaching) if rect.inset(-20).holds(at)]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_rush_arrives_with_fireworks_and_a_stamped_sign_unless_motion_is_reduced(reduced_motion):
    player, world, layout = TablePlayer().start(), MoleWorld(Particles()), Layout(1280, 720)
    tick, signs = Tick(0.05, layout, areas_of(layout).free, reduced_motion=reduced_motion), []
    player.run_to(RUSH_MS - 50)
    world.update(player.view, [], tick)
    world.particles.clear()
    for ms in (100, 400):
        player.wait(ms)
        world.update(player.view, [], tick)
        signs += [draw.instances[0, :16] for draw in world.scene().moving if draw.prop is world.rush_sign.props[0]]
    assert np.array_equal(*signs) == reduced_motion
    assert (len(world.particles.draw().instances) < 30) == reduced_motion


def test_a_full_pool_skips_the_rush_s_effects_and_allocates_nothing():
    player = playing("m" * 9)
    player.wait_until(lambda view: view.phase is Phase.RUSH and view.target, frame_ms=100)
    particles, known = player.world.particles, set(player.world.props())
    pool, lasting = particles.pool, replace(GLITTER, count=1, life=(60, 60))
    particles.clear()
    particles.emit(replace(lasting, count=particles.room), (0, 0, 0))
    player.world.scene()  # The first scene lays out the set.
    before, skipped = pool["origin"].copy(), particles.skipped
    textures = sum(type(thing).__name__ in {"Texture", "Mesh"} for thing in gc.get_objects())

    player.press(Verb.HOLE, hole=player.view.target.hole)
    for _ in range(10):
        player.wait(100, frame_ms=100)
        assert {draw.prop for draw in player.world.scene().moving} <= known
    assert player.view.mound.tally.points == 2
    assert particles.skipped > skipped
    assert particles.pool is pool
    assert np.array_equal(pool["origin"], before)
    assert np.shares_memory(particles.draw().instances, pool)
    assert sum(type(thing).__name__ in {"Texture", "Mesh"} for thing in gc.get_objects()) <= textures
    particles.clear()


def test_the_marks_show_the_keys_own_labels():
    player = playing(size=(640, 360))
    marks = player.world.key_marks

    def marked(labels):
        player.cabinet.keys = Keys(holes=labels)
        player.send(ms=0)
        return alone(player, drawn(player, marks.prop)).astype(int)

    qwerty, qwertz = marked(tuple("QWEASDZXC")), marked(tuple("QWEASDYXC"))
    changed = on_grid(player, np.abs(qwerty - qwertz) > 30)
    assert {player.world.pick(at) for at in changed} == {6}
    assert marked(("",) * 9).max() < 5


def racing(kinds, size):
    table = Table(kinds, worlds=True, size=size).all_press(1, 2)
    table.wait_until(lambda view: view.target and view.target.age_ms > 200, frame_ms=100)
    return table


@pytest.mark.parametrize("size", [(480, 270), (320, 240), (270, 480)])
def test_a_pointer_reaches_every_hole_of_its_own_mound_and_none_of_the_other(size):
    table = racing("m", size)
    anchors, target = table.world.anchors(), table.view.target.hole
    stations = shared_areas_of(table.display.layout, 2).tallies
    for mound, hole in product(range(2), range(9)):
        at = anchors[hole_anchor(mound, hole)]
        assert table.world.pick(at, mound + 1) in (hole, target)
        assert table.world.pick(at, 2 - mound) is None
        assert not any(station.inset(-20).holds(at) for station in stations)
    table.press(at=anchors[hole_anchor(0, target)], seat=2)
    assert [mound.tally.points for mound in table.view.mounds] == [0, 0]
    table.press(at=anchors[hole_anchor(1, target)], seat=2)
    assert [mound.tally.points for mound in table.view.mounds] == [0, 1]


def test_a_skull_darkens_only_its_own_mound_and_changes_nothing_that_is_baked(thorough):
    table = Table("s", worlds=True, size=(320, 180)).all_press(1, 2)
    table.reach(Phase.COUNT_IN)
    first, lit = table.world.scene(), table.picture() if thorough else None
    table.hit_next(1)
    table.wait_until(lambda view: not view.target, frame_ms=100)
    scene = table.world.scene()
    assert (scene.camera, scene.set, scene.grade) == (first.camera, first.set, first.grade)
    assert {draw.prop for draw in scene.moving} <= set(table.world.props())
    assert [draw.instances[0, 12] < 0 for draw in drawn(table, DIMMER)] == [True]
    assert "Heart hit a skull" in table.text
    if thorough:
        dark, mounds = table.picture(), (np.s_[70:125, 20:115], np.s_[70:125, 205:300])
        left, right = (np.median(dark[mound]) / np.median(lit[mound]) for mound in mounds)
        assert left < 0.5
        assert right == pytest.approx(1, abs=0.1)


def poses_at(frames_a_second, uptime=0.0):
    """Of everything that moves but the particles, every tenth of a second from a hit into the Rush."""
    player, world, seen = TablePlayer("mgb").start(), MoleWorld(Particles()), []
    layout, ms = Layout(1280, 720), 1000 / frames_a_second
    tick = Tick(ms / 1000, layout, areas_of(layout).free)
    world.update(player.view, [], replace(tick, seconds=uptime))
    for number, start_ms in enumerate((*(slot.rises for slot in player.timetable[:3]), RUSH_MS - 400)):
        player.run_to(start_ms + 210)
        world.update(player.view, [], replace(tick, seconds=10))
        player.table.take_cues()
        player.swing(player.outcome.board[number].hole)
        for tenth in range(4):
            if tenth == 2:
                player.send(Verb.AIM, hole=number)
            for _ in range(frames_a_second // 10):
                player.table.advance(ms)
                world.update(player.view, player.table.take_cues(), tick)
            scene = world.scene()
            draws = [draw for draw in scene.moving if draw.prop is not world.particles.prop]
            bones = [np.frombuffer(draw.uniforms.get("bones", b""), np.float32) for draw in draws]
            seen += [*(draw.instances.flatten() for draw in draws), *bones, scene.grade.exposure]
    return np.concatenate(seen)


def test_poses_and_light_are_the_same_at_20_60_and_240_frames_a_second():
    slow, *faster = map(poses_at, (20, 60, 240))
    for poses in faster:
        np.testing.assert_allclose(poses, slow, atol=0.01)


def test_motion_is_as_exact_after_a_month_as_on_the_first_day():
    # The wheel turns in 72 s and all else in a whole number of 4π s, so look for a time at which all come round.
    month = next(s for turns in count(36_000) if abs(math.remainder(s := 72 * turns, 4 * math.pi)) < 0.002)
    np.testing.assert_allclose(poses_at(20, month), poses_at(20), atol=0.02)


def test_a_change_of_language_repaints_the_ribbon_and_keeps_the_baked_set():
    player = Player("moles", worlds=True, language="en,fr")
    player.wait(500, frame_ms=100)
    before, (_, ribbon, _) = player.world.scene(), player.world.rush_sign.props
    player.press(Verb.LANGUAGE)
    player.wait(200, frame_ms=100)
    after, (_, repainted, _) = player.world.scene(), player.world.rush_sign.props
    assert after.set is before.set
    assert after.camera is before.camera
    assert not np.array_equal(*(each.material.textures["picture"].pixels for each in (ribbon, repainted)))
