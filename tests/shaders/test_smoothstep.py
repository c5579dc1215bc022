"""GLSL leaves `smoothstep` undefined unless its first edge is below its second."""

import re
from collections import defaultdict

import pytest

import shaders

SHADERS = sorted(
    path.relative_to(shaders.FOLDER).as_posix()
    for path in shaders.FOLDER.rglob("*")
    if path.suffix in {".vert", ".frag", ".glsl"}
)
CONSTANT = re.compile(r"\b([A-Z][A-Z_]*) = (-?[\d.]+)[,;]")
CALL = re.compile(r"smoothstep\(([^,]+),([^,]+),")
WIDTHS = (0.001, 1.0)
"""An edge may depend on a variable, which is taken to be a positive width, such as a blur."""


def reversed_calls(source):
    constants = {name: float(value) for name, value in CONSTANT.findall(source)}

    def value(edge, width):
        return eval(edge.strip(), {}, defaultdict(lambda: width, constants))

    calls = CALL.finditer(source)
    return [call[0] for call in calls if any(value(call[1], width) >= value(call[2], width) for width in WIDTHS)]


@pytest.mark.parametrize("name", SHADERS)
def test_edges_rise(name):
    assert reversed_calls(shaders.source(name, 330)) == []


@pytest.mark.parametrize("edges", ["0.6, 0.25", "0.5, 0.5", "RADIUS + soft, RADIUS - soft", "RADIUS, 0.3"])
def test_edges_that_do_not_rise_are_caught(edges):
    assert reversed_calls(f"const float RADIUS = 0.4; float led = smoothstep({edges}, gap);")
