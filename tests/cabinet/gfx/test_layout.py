"""Rectangles and grids."""

import pytest

from cabinet.gfx.layout import Layout, Rect, Shape


@pytest.mark.parametrize(
    ("pixels", "grid", "shape"),
    [
        ((3840, 2160), (1280, 720), Shape.WIDE),
        ((1366, 768), (1280.6, 720), Shape.WIDE),
        ((640, 480), (960, 720), Shape.BOXY),
        ((1280, 1024), (960, 768), Shape.BOXY),
        ((800, 800), (960, 960), Shape.TALL),
        ((1080, 1920), (720, 1280), Shape.TALL),
    ],
)
def test_other_shapes_get_another_grid_and_never_a_smaller_one(pixels, grid, shape):
    layout = Layout.of(pixels)
    assert (layout.width, layout.height) == pytest.approx(grid, abs=0.1)
    assert layout.shape is shape


def test_open_columns_share_what_is_left():
    assert Rect(10, 5, 120, 9).columns(None, 20, None, gap=10) == [(10, 5, 40, 9), (60, 5, 20, 9), (90, 5, 40, 9)]
