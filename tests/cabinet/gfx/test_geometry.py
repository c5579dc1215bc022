"""The curves and decorations that worlds share."""

import numpy as np
import pytest

from cabinet.gfx.geometry import bezier, cylindrical, hanging_line, pennants_along, smoothstep, symmetric
from cabinet.gfx.mesh import Mesh

FLAG = Mesh.of([(0, 0, 0), (0, -1, 0), (1, 0, 0)], (0, 1, 2))


def test_a_bezier_curve_joins_its_ends_and_leans_toward_its_other_points():
    assert bezier((0, 0), (0, 4), (8, 4), (8, 0), steps=3).tolist() == [[0, 0], [4, 3], [8, 0]]


def test_a_line_sags_by_what_is_asked_whichever_way_it_runs_and_its_pennants_hang_down():
    for side in (-1, 1):
        line = hanging_line((0, 5, 0), (8 * side, 7, 0), 1.5, spans=4)
        assert line[4] == pytest.approx((4 * side, 4.5, 0))
        corners = pennants_along(line, [FLAG]).positions
        assert corners[::3] == pytest.approx(line[1::2])
        assert (corners[1::3, 1] < corners[::3, 1]).all()


def test_angles_run_from_the_viewer_toward_the_right():
    assert cylindrical(2, [0, np.pi / 2], 5) == pytest.approx(np.array([(0, 5, 2), (2, 5, 0)]))


def test_smoothstep_rests_outside_its_range():
    assert smoothstep(np.array([-1, 0.25, 2])).tolist() == [0, 0.15625, 1]


def test_a_symmetric_mesh_reaches_as_far_on_both_sides():
    assert sorted(symmetric(FLAG).positions[:, 0]) == [-1, 0, 0, 0, 0, 1]
