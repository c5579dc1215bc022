"""Compiled shader programs, and passes that cover a whole target."""

import moderngl

import shaders
from cabinet.gfx.scene import Uniform

STAGE_BLOCK = "Stage"
STAGE_BINDING = 0


class Program:
    """Sets uniforms by name, and passes over any that the compiler found unused."""

    def __init__(self, gl: moderngl.Context, vertex: str, fragment: str, defines: tuple[str, ...]) -> None:
        version = 330 if gl.version_code >= 330 else 140
        self.handle = gl.program(
            vertex_shader=shaders.source(vertex, version, defines),
            fragment_shader=shaders.source(fragment, version, defines),
        )
        members = {name: self.handle[name] for name in self.handle}
        self.uniforms = {name: member for name, member in members.items() if isinstance(member, moderngl.Uniform)}
        self.attributes = {name for name, member in members.items() if isinstance(member, moderngl.Attribute)}
        if isinstance(block := members.get(STAGE_BLOCK), moderngl.UniformBlock):
            block.binding = STAGE_BINDING

    def __setitem__(self, name: str, value: Uniform) -> None:
        if uniform := self.uniforms.get(name):
            if isinstance(value, bytes):
                # A driver may drop the unused end of an array.
                uniform.write(value[: uniform.array_length * uniform.element_size])  # type: ignore[attr-defined]
            else:
                uniform.value = value


class Programs:
    """Compiles each variant once, and counts the draw calls made with them."""

    def __init__(self, gl: moderngl.Context) -> None:
        self.gl = gl
        self.draw_calls = 0
        self._compiled: dict[tuple[str, str, tuple[str, ...]], Program] = {}
        self._covers: dict[Program, moderngl.VertexArray] = {}

    def get(self, vertex: str, fragment: str, defines: tuple[str, ...] = ()) -> Program:
        key = vertex, fragment, defines
        if key not in self._compiled:
            self._compiled[key] = Program(self.gl, *key)
        return self._compiled[key]

    def cover(
        self, target: moderngl.Framebuffer, fragment: str, textures: dict[str, moderngl.Texture], **uniforms: Uniform
    ) -> None:
        """Run a fragment shader over every pixel of the target."""
        program = self.get("post/cover.vert", fragment)
        if program not in self._covers:
            self._covers[program] = self.gl.vertex_array(program.handle, [])
        for unit, (name, texture) in enumerate(textures.items()):
            texture.use(unit)
            program[name] = unit
        for name, value in uniforms.items():
            program[name] = value
        target.use()
        self._covers[program].render(vertices=3)
        self.draw_calls += 1
