"""What the renderer does ahead of a play, what it keeps, and what it frees."""

import gc
from dataclasses import replace
from itertools import pairwise, product

import moderngl
import numpy as np
import pytest

from cabinet.gfx import shapes
from cabinet.gfx.camera import Shot, Zoom, frame, volume
from cabinet.gfx.scene import Material, Prop, Set
from cabinet.gfx.space import place
from cabinet.gfx.sprites import HALO
from cabinet.render.bakes import JITTERS, MAX_BAKES
from cabinet.render.display import Display
from cabinet.render.mipmaps import write_mipmaps
from cabinet.render.quality import QUALITIES
from cabinet.render.renderer import Renderer
from cabinet.testing.player import shared_frame_renderer
from tests.cabinet.render.test_renderer import BALL, DISPLAY, LIGHTING, ROOM, scene_of

pytestmark = pytest.mark.slow


@pytest.fixture
def renderer():
    renderer = shared_frame_renderer().renderer
    renderer.configure(DISPLAY, QUALITIES["low"])
    return renderer


def shown(renderer, scene, settle=True):
    paper = renderer.gl.simple_framebuffer(renderer.display.pixels)
    renderer.draw(scene, 0, settle=settle)
    renderer.post.bloom(scene.grade)
    renderer.post.finish(scene.grade, paper)
    return np.frombuffer(paper.read(), np.uint8).astype(int)


def slow_work(renderer):
    return replace(renderer.stats, draw_calls=0)


def new_scene(*moving):
    return replace(scene_of(*moving), set=replace(ROOM))


def side_camera(yaw):
    return frame(Shot(volume((-3, 0, -1), (3, 2.5, 1)), yaw=yaw), DISPLAY.layout, DISPLAY.layout.screen)


def test_a_prepared_scene_leaves_nothing_to_compile_upload_or_bake(renderer):
    latecomer = Prop(shapes.sphere(0.3), Material("unlit.frag", "billboard.vert"))
    shown(renderer, scene_of())
    scene, before = new_scene(BALL.at()), slow_work(renderer)
    list(renderer.prepare(scene, [latecomer, HALO]))
    prepared = slow_work(renderer)
    assert prepared.programs_compiled > before.programs_compiled
    shown(renderer, replace(scene, moving=[latecomer.at(), HALO.at()]))
    assert slow_work(renderer) == prepared


def is_baked_by_preparing(renderer, scene):
    before = renderer.stats.sets_drawn
    list(renderer.prepare(scene))
    return renderer.stats.sets_drawn > before


def screen_sized_textures(renderer):
    gc.collect()
    return sum(isinstance(each, moderngl.Texture) and each.size == renderer.display.pixels for each in gc.get_objects())


def test_a_place_that_was_visited_before_looks_the_same_and_is_not_baked_again(renderer):
    sunk = BALL.at(place((1, 0, 1)))
    first, second = new_scene(sunk), new_scene()
    assert is_baked_by_preparing(renderer, first)
    before = shown(renderer, first)
    assert is_baked_by_preparing(renderer, second)
    assert not is_baked_by_preparing(renderer, first)
    assert np.array_equal(shown(renderer, first), before)


@pytest.mark.parametrize("has_cache", [True, False])
def test_software_gl_frees_other_places_bakes_and_with_a_cache_their_programs(renderer, monkeypatch, has_cache):
    monkeypatch.setattr(renderer.programs, "in_software", True)
    monkeypatch.setattr("cabinet.render.sdl.has_shader_cache", lambda: has_cache)
    rare = Prop(shapes.sphere(0.3), Material("unlit.frag", "billboard.vert"))
    first, others = new_scene(rare.at()), [new_scene() for _ in range(3)]
    list(renderer.prepare(first))
    held = screen_sized_textures(renderer)
    for scene in others:
        list(renderer.prepare(scene))
    assert screen_sized_textures(renderer) == held
    compiled = renderer.stats.programs_compiled
    list(renderer.prepare(first))
    assert (renderer.stats.programs_compiled > compiled) == has_cache


def test_a_bake_that_cannot_be_stored_is_drawn_again(renderer, monkeypatch, tmp_path):
    monkeypatch.setattr(renderer.programs, "in_software", True)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    first, second = new_scene(), new_scene()
    assert all(is_baked_by_preparing(renderer, scene) for scene in (first, second, first))


def test_a_graphics_card_keeps_only_so_many_bakes_and_the_longest_unused_goes(renderer, monkeypatch):
    scenes = [new_scene() for _ in range(MAX_BAKES + 1)]
    list(renderer.prepare(new_scene()))
    monkeypatch.setattr(renderer.programs, "in_software", False)
    for scene in scenes:
        list(renderer.prepare(scene))
    assert not is_baked_by_preparing(renderer, scenes[1])
    assert is_baked_by_preparing(renderer, scenes[0])


def test_a_new_set_is_baked_a_step_at_a_time_behind_the_last_picture_and_so_are_its_cuts(renderer, monkeypatch):
    monkeypatch.setattr(renderer.programs, "in_software", True)
    monkeypatch.setattr("cabinet.render.baker.SECONDS_A_FRAME", 0)
    old = scene_of(BALL.at())
    new = replace(scene_of(), set=replace(ROOM), camera=side_camera(40), cuts=[(replace(ROOM), side_camera(-40))])
    at_once = shown(renderer, replace(new, set=replace(ROOM), cuts=()))
    shown(renderer, old)
    last_picture = shown(renderer, old, settle=False)

    pictures, steps = [], []
    for _ in range(2 * len(JITTERS) * (len(ROOM.draws) + 2) + 1):
        before = renderer.stats.sets_drawn
        pictures.append(shown(renderer, new, settle=False))
        steps.append(renderer.stats.sets_drawn - before)
    assert (steps[0], max(steps)) == (0, 1)
    assert np.array_equal(pictures[len(ROOM.draws)], last_picture)
    assert np.array_equal(pictures[-1], at_once)
    assert not is_baked_by_preparing(renderer, new)


def test_a_camera_that_keeps_moving_waits_one_frame_at_most(renderer):
    scene = new_scene()
    shown(renderer, scene)
    shown(renderer, scene, settle=False)
    pictures = [shown(renderer, replace(scene, camera=side_camera(yaw)), settle=False) for yaw in (10, 20, 30, 40)]
    assert not any(np.array_equal(*pair) for pair in pairwise(pictures))


def test_another_place_never_shows_the_last_one_s_picture(renderer):
    old, new = scene_of(BALL.at()), replace(new_scene(), camera=side_camera(40))
    shown(renderer, old)
    last_picture = shown(renderer, old, settle=False)
    list(renderer.warm(new, ()))
    assert np.abs(shown(renderer, new, settle=False) - shown(renderer, new)).mean() < 2
    assert np.abs(last_picture - shown(renderer, new)).mean() > 2


@pytest.mark.parametrize("size", [(64, 64), (70, 35), (3, 40)])
def test_mipmaps_from_numpy_match_the_driver_s(renderer, size):
    pixels = np.random.default_rng(0).integers(0, 256, (*size[::-1], 4), np.uint8)
    ours, drivers = (renderer.gl.texture(size, 4, data) for data in (bytes(pixels.size), pixels.tobytes()))
    for texture in (ours, drivers):
        texture.build_mipmaps()  # moderngl reads only the levels that it knows of.
    write_mipmaps(ours, pixels)
    for level in range(1, max(size).bit_length()):
        made, wanted = (np.frombuffer(each.read(level), np.uint8).astype(int) for each in (ours, drivers))
        assert np.abs(made - wanted).max() <= (1 if renderer.programs.in_software else 2 * level)


def test_a_baked_set_gives_up_its_programs_to_the_next_place_and_gets_them_back_for_a_resize(renderer):
    backcloth = Prop(shapes.card(9, 9), Material("soft.frag", "backdrop.vert"))
    first, second = replace(scene_of(), set=Set([backcloth.at()], LIGHTING)), new_scene()
    list(renderer.prepare(first))
    before = shown(renderer, first)
    list(renderer.prepare(second))
    compiled = renderer.stats.programs_compiled
    assert np.array_equal(shown(renderer, first), before)
    assert renderer.stats.programs_compiled == compiled
    renderer.configure(Display((200, 120)), renderer.quality)
    shown(renderer, first)
    assert renderer.stats.programs_compiled > compiled


def test_resting_things_cost_no_draw_calls_until_they_or_their_light_change(renderer):
    def next_frame(scene):
        return shown(renderer, scene, settle=False), renderer.stats.draw_calls

    ball = Prop(BALL.mesh, Material("unlit.frag", casts_shadow=False))
    scene = replace(scene_of(), resting=[ball.at()])
    shown(renderer, scene)
    baked, calls = next_frame(scene)
    live, live_calls = next_frame(scene_of(*scene.resting))
    assert live_calls == calls + 1
    assert 0 < np.abs(baked - live).mean() < 0.2

    shown(renderer, scene)
    assert next_frame(replace(scene, lighting=replace(LIGHTING, sky=(1, 1, 1))))[1] == live_calls
    shown(renderer, scene)
    moved = [ball.at(place((2, 1, 0)))]
    assert np.array_equal(next_frame(replace(scene, resting=moved))[0], next_frame(scene_of(*moved))[0])


def test_a_zoom_that_holds_still_is_enlarged_only_once(renderer):
    whole = scene_of(BALL.at(place((-2, 1, 0))))
    shown(renderer, whole)
    unzoomed_calls = renderer.stats.draw_calls
    for zoom in (Zoom(1.5, -100, -50), Zoom(2, -300, 0)):
        first = shown(renderer, replace(whole, camera=whole.camera.zoomed(zoom)))
        assert renderer.stats.draw_calls == unzoomed_calls + 1
        for _ in range(2):
            assert np.array_equal(shown(renderer, replace(whole, camera=whole.camera.zoomed(zoom))), first)
        assert renderer.stats.draw_calls == unzoomed_calls


def test_a_change_of_quality_prepares_again_for_what_is_not_on_stage_yet(renderer):
    latecomer = Prop(shapes.sphere(0.3), Material(defines=("RIGGED",), casts_shadow=False))
    scene = new_scene()
    list(renderer.prepare(scene, [latecomer]))
    renderer.configure(DISPLAY, QUALITIES["medium"])
    shown(renderer, scene)
    prepared = slow_work(renderer)
    shown(renderer, replace(scene, moving=[latecomer.at()]))
    assert slow_work(renderer) == prepared


def test_a_driver_that_refuses_multisampling_is_given_a_baked_set_instead(renderer, monkeypatch):
    def renderbuffer(gl, size, components=4, samples=0, **more):
        if samples:
            raise moderngl.Error("out of memory")
        return make(gl, size, components, **more)

    make, scene = moderngl.Context.renderbuffer, new_scene(BALL.at())
    at_low = shown(renderer, scene)
    monkeypatch.setattr(moderngl.Context, "renderbuffer", renderbuffer)
    renderer.configure(DISPLAY, QUALITIES["high"])
    assert np.abs(shown(renderer, scene) - at_low).mean() < 3
    renderer.configure(DISPLAY, QUALITIES["low"])


def test_forwarding_uniforms_does_not_change_the_picture(renderer):
    other = Renderer(renderer.gl, DISPLAY, QUALITIES["low"])
    other.programs.in_software = not renderer.programs.in_software
    scene = new_scene(BALL.at(place((1, 1, 0)), data=(3, 0, 0, 0)))
    assert np.abs(shown(renderer, scene) - shown(other, scene)).max() <= 1


def test_resizes_and_changes_of_quality_free_all_that_they_replace(renderer, monkeypatch):
    made = []
    for kind in ("texture", "depth_texture", "renderbuffer", "depth_renderbuffer", "framebuffer"):
        make = getattr(moderngl.Context, kind)
        monkeypatch.setattr(moderngl.Context, kind, lambda *args, make=make, **more: noted(make(*args, **more)))

    def noted(thing):
        made.append(thing.mglo)
        return thing

    def still_held_after(width, quality):
        renderer.configure(Display((width, 120)), QUALITIES[quality])
        shown(renderer, scene_of())
        renderer.gl.gc()
        return len(set(made) - freed)

    freed, collect = set(), moderngl.Context.gc
    monkeypatch.setattr(moderngl.Context, "gc", lambda gl: (freed.update(gl.objects), collect(gl)))
    held = [still_held_after(width, quality) for width, quality in product((200, 201, 202), ("low", "high"))]
    assert held[0] > 10
    assert held[2:4] == held[4:]
