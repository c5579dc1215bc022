"""A handful of instances, packed without numpy's cost for each call."""

from collections.abc import Iterable
from struct import Struct

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGBA
from cabinet.gfx.space import INSTANCE_FLOATS, Floats

_TINT_AND_DATA = Struct("8f")


def few(instances: Iterable[tuple[glm.mat4, RGBA, RGBA]]) -> Floats:
    """Each is a matrix, a tint and data."""
    rows = [matrix.to_bytes() + _TINT_AND_DATA.pack(*tint, *data) for matrix, tint, data in instances]
    return np.frombuffer(b"".join(rows), np.float32).reshape(-1, INSTANCE_FLOATS)


def ball(at: glm.vec3, radius: float) -> glm.mat4:
    return glm.scale(glm.translate(at), glm.vec3(radius))
