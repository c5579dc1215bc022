"""Draws the HUD's quads with one fragment shader."""

from typing import NamedTuple

import moderngl
import numpy as np
from pyglm import glm

from cabinet.gfx.space import Floats
from cabinet.render.display import Display
from cabinet.render.programs import ProgramCache

CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], np.float32)
QUAD_FORMAT = "4f 4f 4f 4f 4f 4f 2f/i"
QUAD_ATTRIBUTES = ("in_box", "in_texels", "in_start", "in_end", "in_edge", "in_style", "in_turn")


class Batch(NamedTuple):
    """The quads of one draw call."""

    quads: Floats
    texture: moderngl.Texture
    side: int
    """The quads measure the texture as a square with this side."""


class QuadRenderer:
    def __init__(self, programs: ProgramCache, fragment: str) -> None:
        gl, self._stats = programs.gl, programs.stats
        self._program = programs.get("hud.vert", fragment)
        self._quads = gl.buffer(reserve=1, dynamic=True)
        content = [(gl.buffer(CORNERS), "2f", "in_corner"), (self._quads, QUAD_FORMAT, *QUAD_ATTRIBUTES)]
        self._array = gl.vertex_array(self._program.handle, content, skip_errors=True)

    def draw(self, batch: Batch, display: Display) -> None:
        if not len(batch.quads):
            return
        width, height = display.upright_pixels
        self._program["pixels_to_screen"] = glm.mat4(display.turn * glm.ortho(0, width, height, 0, -1, 1)).to_bytes()
        self._program["atlas_side"] = batch.side
        batch.texture.use(0)
        self._quads.orphan(batch.quads.nbytes)
        self._quads.write(batch.quads)
        self._array.render(moderngl.TRIANGLE_STRIP, vertices=len(CORNERS), instances=len(batch.quads))
        self._stats.draw_calls += 1
