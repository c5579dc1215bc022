"""Small scenes, rendered and read back pixel by pixel."""

from dataclasses import replace

import numpy as np
import pytest

from cabinet.gfx import shapes
from cabinet.gfx.camera import Shot, frame, volume
from cabinet.gfx.lighting import Grade, KeyLight, Lighting
from cabinet.gfx.mesh import Finish
from cabinet.gfx.scene import Prop, Scene, Set
from cabinet.gfx.space import place
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.quality import QUALITIES, choose_quality
from cabinet.testing.player import render, shared_frame_renderer, shared_window

DISPLAY = Display((320, 180))
GREY = (0.1, 0.1, 0.1)
LIGHTING = Lighting(KeyLight((0.0, 12.0, 0.0), (0.6, 0.6, 0.6)), GREY, GREY, GREY, GREY)
PLAIN = Grade(bloom=0, vignette=0)
FLOOR = shapes.ground(100, 100)
WALL = Prop(shapes.box((1.5, 2, 0.2), 0.02).painted(Finish((0, 0, 1), glow=0.5)))
ROOM = Set([Prop(FLOOR).at(), WALL.at(place((-2, 1, 1), roll=10))], LIGHTING)
BALL = Prop(shapes.sphere(0.5).painted(Finish((1, 0, 0), glow=0.4)))
PLATE = Prop(shapes.ground(4, 2))


def scene_of(*moving, grade=PLAIN, display=DISPLAY):
    camera = frame(Shot(volume((-3, 0, -1), (3, 2.5, 1)), pitch=30), display.layout, display.layout.screen)
    return Scene(camera, ROOM, moving, LIGHTING, grade)


def picture_of(scene, quality="low", display=DISPLAY):
    return render(Frame(scene, [], 0), display, quality).astype(int)


def seen_at(point, scene, quality="low"):
    x, y = (round(place * DISPLAY.pixels_per_unit) for place in scene.camera.project(point))
    return picture_of(scene, quality)[y, x]


@pytest.mark.parametrize("quality", QUALITIES)
def test_the_set_hides_what_is_behind_it_and_not_what_is_in_front(quality):
    for depth, strongest_channel in ((0, 2), (2, 0)):
        at = (-2, 1, depth)
        assert seen_at(at, scene_of(BALL.at(place(at))), quality).argmax() == strongest_channel


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_moving_thing_throws_its_shadow_on_another(quality):
    scene = scene_of(BALL.at(place((0, 2, 0))), PLATE.at(place((0, 0.01, 0))))
    assert seen_at((0, 0, 0), scene, quality).max() < 0.6 * seen_at((1.5, 0, 0), scene, quality).min()


def test_a_baked_set_looks_like_a_live_one_and_costs_no_draw_calls():
    scene = scene_of()
    assert np.abs(picture_of(scene, "high") - picture_of(scene, "low")).mean() < 1
    stats = shared_frame_renderer().renderer.stats
    picture_of(scene)
    calls_when_baked = stats.draw_calls
    no_set = replace(scene, set=Set([], LIGHTING))
    picture_of(no_set)
    picture_of(no_set)
    assert calls_when_baked == stats.draw_calls


def test_a_bake_spread_over_frames_ends_as_one_made_at_once():
    scene = scene_of()
    at_once = picture_of(scene)
    scene = replace(scene, set=replace(ROOM))
    paper, renderer = shared_window().gl.simple_framebuffer(DISPLAY.pixels), shared_frame_renderer().renderer
    for _ in range(40):
        renderer.draw(scene, 0)
    renderer.post.bloom(scene.grade)
    renderer.post.finish(scene.grade, paper)
    assert np.array_equal(np.frombuffer(paper.read(), np.uint8).reshape(at_once.shape)[::-1], at_once)


@pytest.mark.parametrize("rotate", [0, 90])
def test_a_zoom_into_the_bake_looks_like_a_live_set_and_bakes_nothing(rotate):
    display = Display(DISPLAY.pixels[:: -1 if rotate else 1], rotate)
    wide = scene_of(BALL.at(place((-1.3, 1, 0))))
    zoom = wide.camera.zoom_on(volume((-3, 0, 1), (-1, 2, 1)), DISPLAY.layout.screen, 2)
    close = replace(wide, camera=wide.camera.zoomed(zoom))
    live, whole = picture_of(close, "high", display), picture_of(wide, display=display)
    stats = shared_frame_renderer().renderer.stats
    sets_drawn = stats.sets_drawn
    assert np.abs(picture_of(close, display=display) - live).mean() < 2 < np.abs(whole - live).mean() / 5
    assert stats.sets_drawn == sets_drawn


def test_a_cut_to_a_prepared_view_bakes_nothing():
    side = frame(Shot(volume((-3, 0, -1), (3, 2.5, 1)), yaw=40), DISPLAY.layout, DISPLAY.layout.screen)
    scene = replace(scene_of(), cuts=[(replace(ROOM), side)])
    picture_of(scene)
    renderer = shared_frame_renderer().renderer
    list(renderer.prepare(scene))
    sets_drawn = renderer.stats.sets_drawn
    for static_set, camera in (*scene.cuts, (scene.set, scene.camera)):
        picture_of(replace(scene, set=static_set, camera=camera))
    assert renderer.stats.sets_drawn == sets_drawn


def test_only_what_glows_blooms():
    def spill(strength):
        ball = BALL.at(place((1, 1, 0)), data=(strength, 0, 0, 0))
        with_bloom, without = (scene_of(ball, grade=replace(PLAIN, bloom=bloom)) for bloom in (1, 0))
        return (seen_at((1.75, 1, 0), with_bloom) - seen_at((1.75, 1, 0), without))[0]

    assert spill(-0.5) <= 2
    assert spill(8) > 20


def test_a_glow_is_about_as_wide_on_a_screen_of_twice_the_size():
    scene = scene_of(BALL.at(place((1, 1, 0)), data=(8, 0, 0, 0)), grade=replace(PLAIN, bloom=1))
    scene = replace(scene, set=Set([], LIGHTING))
    fine = replace(QUALITIES["low"], bloom_shrink=1)
    small, large = (picture_of(scene, fine, Display((width, width * 9 // 16))).mean() for width in (320, 640))
    assert large == pytest.approx(small, rel=0.05)


def test_a_game_can_drive_the_vignette():
    plain = picture_of(scene_of())
    reddened = picture_of(scene_of(grade=replace(PLAIN, vignette=1, vignette_color=(0.5, 0, 0))))
    assert np.abs(reddened[90, 160] - plain[90, 160]).max() <= 1
    assert reddened[-1, -1, 0] > 150 > 10 > reddened[-1, -1, 1]


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_turned_screen_shows_the_same_picture_turned(rotate):
    turned = Display(DISPLAY.pixels[:: -1 if rotate % 180 else 1], rotate)
    scene = scene_of(BALL.at(place((2, 1, 0))))
    upright = np.rot90(picture_of(scene, display=turned), rotate // 90)
    assert np.abs(upright - picture_of(scene)).mean() < 1


def test_a_scene_can_be_drawn_smaller_than_the_screen():
    scene = scene_of(BALL.at(place((2, 1, 0))))
    small = picture_of(scene, replace(QUALITIES["low"], max_scene_lines=90))
    assert 0.2 < np.abs(small - picture_of(scene)).mean() < 3


def test_auto_is_low_without_a_real_gpu():
    assert choose_quality("auto", "llvmpipe (LLVM 15.0.6, 256 bits)").name == "low"
    assert choose_quality("auto", "AMD Radeon RX 6600").name == "high"
    assert choose_quality("medium", "llvmpipe").name == "medium"
