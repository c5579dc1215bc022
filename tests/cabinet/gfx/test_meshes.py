"""Ready-made and sculpted meshes."""

import math
from collections import Counter

import numpy as np
import pytest

from cabinet.gfx import fields, shapes
from cabinet.gfx.mesh import Finish, merge
from cabinet.gfx.sculpt import Part, sculpt, surface
from cabinet.gfx.space import place


def enclosed(mesh):
    """Positive only if the triangles face outward."""
    first, second, third = (mesh.positions[mesh.triangles[:, corner]] for corner in range(3))
    return float((np.cross(first, second) * third).sum() / 6)


SOLIDS = {
    "sphere": (lambda: shapes.sphere(2, 48), 4 / 3 * math.pi * 8),
    "cylinder": (lambda: shapes.cylinder(1, 3, 0.01, 64), math.pi * 3),
    "box": (lambda: shapes.box((1, 2, 3), 0.02), 6),
    "mirrored box": (lambda: shapes.box((1, 2, 3), 0.02).moved(place(scale=(-1, 1, 2), yaw=30)), 12),
    "two boxes": (lambda: merge(*[shapes.box((1, 1, 1), 0.01).moved(place((x, 0, 0))) for x in (0, 3)]), 2),
    "sculpted egg": (lambda: surface(fields.ellipsoid((1, 0, 0), (1, 0.5, 0.7)), 0.05), 4 / 3 * math.pi * 0.35),
    "sculpted block": (
        lambda: surface(fields.rounded_box((0, 0, 0), (1, 2, 1), 0.1).moved(place(roll=30)), 0.04),
        1.97,
    ),
    "sculpted pair": (lambda: surface(fields.ellipsoid((2, 0, 0), 0.5).mirrored(), 0.05), math.pi / 3),
}


@pytest.mark.parametrize(("build", "volume"), SOLIDS.values(), ids=SOLIDS)
def test_solids_have_their_size_and_face_outward(build, volume):
    mesh = build()
    assert enclosed(mesh) == pytest.approx(volume, rel=0.02)
    first, second, third = (mesh.positions[mesh.triangles[:, corner]] for corner in range(3))
    agreement = (np.cross(second - first, third - first) * mesh.normals[mesh.triangles[:, 0]]).sum(axis=1)
    assert agreement.min() > -1e-6


def test_a_blend_is_watertight():
    body = fields.union(
        fields.ellipsoid((0, 0, 0), 0.6), fields.round_cone((0, 0, 0), (1, 1, 0), 0.3, 0.2), softness=0.3
    )
    triangles = surface(body, 0.08).triangles.tolist()
    edges = Counter(edge for a, b, c in triangles for edge in ((a, b), (b, c), (c, a)))
    assert all(edges[end, start] == count for (start, end), count in edges.items())


def test_a_part_darkens_its_neighbour_where_they_nearly_touch():
    balls = [Part(fields.ellipsoid((x, 0, 0), 0.5), Finish(), 0.06) for x in (-0.52, 0.52)]
    mesh = sculpt(*balls, shade_reach=0.3)
    from_middle = np.abs(mesh.positions[:, 0])
    assert mesh.openness[from_middle < 0.05].max() < 0.4
    assert mesh.openness[from_middle > 0.8].min() > 0.95
