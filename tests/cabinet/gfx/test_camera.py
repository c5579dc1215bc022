"""The camera keeps its subject in view."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyglm import glm

from cabinet.gfx.camera import Shot, frame, volume
from cabinet.gfx.layout import Layout
from cabinet.render.display import Display

sides = st.floats(0.5, 30)
shots = st.builds(
    Shot,
    keep=st.builds(lambda wide, high, deep: volume((-wide, 0, -1), (2, high, deep)), sides, sides, sides),
    pitch=st.floats(-20, 70),
    yaw=st.floats(-180, 180),
    fov=st.floats(15, 60),
    settle=st.floats(0, 1),
)
layouts = st.builds(Layout.of, st.tuples(st.integers(320, 5120), st.integers(320, 5120)))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(shots, layouts, st.floats(0.3, 1), st.floats(0.3, 1), st.floats(0, 1), st.floats(0, 1))
def test_a_shot_fills_the_free_area_and_never_leaves_it(shot, layout, wide, high, across, down):
    free = layout.screen.place(layout.width * wide, layout.height * high, across, down)
    seen = frame(shot, layout, free).bounds(shot.keep)
    assert free.inset(-0.1).holds((seen.x, seen.y))
    assert free.inset(-0.1).holds((seen.right, seen.bottom))
    assert max(seen.w / free.w, seen.h / free.h) == pytest.approx(1, abs=0.01)


def test_the_ray_through_a_projected_point_passes_through_it():
    layout = Layout(720, 1280)
    camera = frame(Shot(volume((-2, 0, -2), (2, 3, 2)), pitch=33, yaw=20), layout, layout.screen.place(500, 400, 1, 0))
    point = glm.vec3(1, 2, -1)
    assert glm.distance(camera.ray(camera.project(point)), glm.normalize(point - camera.eye)) < 1e-4


@pytest.mark.parametrize(("rotate", "grid_origin"), [(0, (0, 0)), (90, (1, 0)), (180, (1, 1)), (270, (0, 1))], ids=str)
def test_the_pointer_follows_a_turned_screen(rotate, grid_origin):
    display = Display((1920, 1080), rotate)
    assert display.layout.tall == (rotate in (90, 270))
    assert display.to_grid(grid_origin) == pytest.approx((0, 0), abs=0.01)
    assert display.to_grid((0.5, 0.5)) == pytest.approx(display.layout.screen.centre, abs=0.01)
