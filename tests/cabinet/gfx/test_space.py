"""Rows of instances."""

import pytest

from cabinet.gfx.space import INSTANCE_FLOATS, POSITION, TINT, instances, place


@pytest.mark.parametrize("count", [0, 1, 3])
def test_lists_of_any_length_give_a_row_for_each_matrix(count):
    points, tints = [[x, 2, 3] for x in range(count)], [[x, 1, 0, 1] for x in range(count)]
    rows = instances([place(at) for at in points], tints, data=tints)
    assert rows.shape == (count, INSTANCE_FLOATS)
    assert (rows[:, POSITION].tolist(), rows[:, TINT].tolist()) == (points, tints)
