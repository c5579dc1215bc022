"""Runs a fragment shader over a whole target, or over some rectangles of it."""

import moderngl

from cabinet.gfx.scene import Uniform
from cabinet.gfx.space import Floats
from cabinet.render.programs import Program, ProgramCache


class Passes:
    def __init__(self, programs: ProgramCache) -> None:
        self.gl = programs.gl
        self._programs = programs
        self._areas = self.gl.buffer(reserve=1, dynamic=True)
        self._made: dict[tuple[str, str], tuple[Program, moderngl.VertexArray]] = {}

    def draw(
        self,
        target: moderngl.Framebuffer,
        fragment: str,
        textures: dict[str, moderngl.Texture],
        areas: Floats | None = None,
        /,
        **uniforms: Uniform,
    ) -> None:
        """Each row of `areas` holds two opposite corners of a rectangle, as shares of the target."""
        key = "post/cover.vert" if areas is None else "post/area.vert", fragment
        if key not in self._made:
            program = self._programs.get(*key)
            content = [] if areas is None else [(self._areas, "4f/i", "in_area")]
            self._made[key] = program, self.gl.vertex_array(program.handle, content)
        program, array = self._made[key]
        for unit, (name, texture) in enumerate(textures.items()):
            texture.use(unit)
            program[name] = unit
        for name, value in uniforms.items():
            program[name] = value
        target.use()
        if areas is None:
            array.render(vertices=3)
        else:
            self._areas.orphan(areas.nbytes)
            self._areas.write(areas)
            array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(areas))
        self._programs.stats.draw_calls += 1
