"""Compiles and caches shader programs."""

from contextlib import suppress
from weakref import WeakValueDictionary

import moderngl

import shaders
from cabinet.gfx.scene import Uniform
from cabinet.render.stats import RenderStats
from shaders.forward_uniforms import forwarded

STAGE_BLOCK = "Stage"
STAGE_BINDING = 0


class Program:
    """Sets uniforms by name, skipping those that are unchanged or that the compiler removed."""

    def __init__(self, handle: moderngl.Program) -> None:
        self.handle = handle
        members = {name: handle[name] for name in handle}
        self.attributes = {name for name, member in members.items() if isinstance(member, moderngl.Attribute)}
        self._uniforms = {name: member for name, member in members.items() if isinstance(member, moderngl.Uniform)}
        self._values: dict[str, Uniform] = {}
        if isinstance(block := members.get(STAGE_BLOCK), moderngl.UniformBlock):
            block.binding = STAGE_BINDING

    def __setitem__(self, name: str, value: Uniform) -> None:
        if self._values.get(name) != value and (uniform := self._uniforms.get(name)):
            self._values[name] = value
            if isinstance(value, bytes):
                # A driver may drop the unused end of an array.
                uniform.write(value[: uniform.array_length * uniform.element_size])  # type: ignore[attr-defined]
            else:
                uniform.value = value


class ProgramCache:
    """Compiles each shader variant once, and keeps it while anything uses it."""

    def __init__(self, gl: moderngl.Context) -> None:
        self.gl = gl
        self.stats = RenderStats()
        self.in_software = "llvmpipe" in gl.info["GL_RENDERER"]
        self._compiled: WeakValueDictionary[tuple[str, str, tuple[str, ...]], Program] = WeakValueDictionary()

    def get(self, vertex: str, fragment: str, defines: tuple[str, ...] = ()) -> Program:
        version = 330 if self.gl.version_code >= 330 else 140
        text = shaders.source(vertex, version) + shaders.source(fragment, version)
        defines = tuple(define for define in defines if define.split()[0] in text)
        if (program := self._compiled.get((vertex, fragment, defines))) is None:
            sources = shaders.source(vertex, version, defines), shaders.source(fragment, version, defines)
            program = self._compiled[vertex, fragment, defines] = Program(self._linked(*sources))
            self.stats.programs_compiled += 1
        return program

    def _linked(self, vertex: str, fragment: str) -> moderngl.Program:
        if self.in_software:
            # The rewritten pair may need too many varyings. Falling back also reports errors in the original source.
            with suppress(moderngl.Error):
                return self.gl.program(*forwarded(vertex, fragment))
        return self.gl.program(vertex, fragment)
