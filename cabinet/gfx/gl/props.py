"""Props on the GPU. Each is uploaded when first drawn, and freed when its world lets go of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import moderngl
import numpy as np

from cabinet.gfx.gl.programs import Program, Programs
from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Draw, Prop
from cabinet.gfx.space import INSTANCE_FLOATS
from cabinet.gfx.texture import Texture

VERTEX_ATTRIBUTES = (("in_position", 3), ("in_normal", 3), ("in_uv", 2), ("in_color", 4), ("in_finish", 4))
INSTANCE_ATTRIBUTES = (("in_model", 16), ("in_tint", 4), ("in_data", 4))
FLOAT_BYTES = 4
SHADOW_UNIT = 0
SHADOW_PASS = ("SHADOW_PASS",)
DECAL_OFFSET = (-1.5, -4.0)
"""Pulls what blends toward the eye, so that it can lie on a solid without flickering."""
SHADOW_OFFSET = (2.5, 4.0)
TESTS = {
    Blend.OPAQUE: moderngl.DEPTH_TEST,
    Blend.OVER: moderngl.DEPTH_TEST | moderngl.BLEND,
    Blend.ON_TOP: moderngl.BLEND,
}


@dataclass(slots=True)
class _Uploaded:
    vertices: moderngl.Buffer
    indices: moderngl.Buffer
    instances: moderngl.Buffer
    arrays: dict[Program, moderngl.VertexArray] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class _Call:
    """All that is the same each time a prop is drawn in one pass."""

    program: Program
    array: moderngl.VertexArray
    instances: moderngl.Buffer
    flags: int


class Props:
    def __init__(self, programs: Programs) -> None:
        self._gl = programs.gl
        self._programs = programs
        self._tally = programs.tally
        self._meshes: WeakKeyDictionary[Mesh, _Uploaded] = WeakKeyDictionary()
        self._textures: WeakKeyDictionary[Texture, tuple[moderngl.Texture, int]] = WeakKeyDictionary()
        self._calls: dict[tuple[str, ...], WeakKeyDictionary[Prop, _Call]] = {}

    def paint(self, draws: Sequence[Draw], defines: tuple[str, ...]) -> None:
        """Draw into the framebuffer in use: solids first, then whatever blends."""
        gl = self._gl
        self._draw([draw for draw in draws if draw.prop.material.blend is Blend.OPAQUE], defines)
        gl.fbo.depth_mask = False
        gl.polygon_offset = DECAL_OFFSET
        self._draw([draw for draw in draws if draw.prop.material.blend is not Blend.OPAQUE], defines)
        gl.polygon_offset = (0, 0)
        gl.fbo.depth_mask = True

    def cast_shadows(self, casters: Iterable[Draw]) -> None:
        self._gl.polygon_offset = SHADOW_OFFSET
        self._draw(casters, SHADOW_PASS)
        self._gl.polygon_offset = (0, 0)

    def _draw(self, draws: Iterable[Draw], defines: tuple[str, ...]) -> None:
        if defines not in self._calls:
            self._calls[defines] = WeakKeyDictionary()
        calls, flags = self._calls[defines], None
        for prop, instances, uniforms in draws:
            if not len(instances):
                continue
            call = calls.get(prop) or calls.setdefault(prop, self._call(prop, defines))
            for unit, (name, texture) in enumerate(prop.material.textures.items(), SHADOW_UNIT + 1):
                self._texture(texture).use(unit)
                call.program[name] = unit
            for name, value in uniforms.items():
                call.program[name] = value
            call.instances.orphan(instances.nbytes)
            call.instances.write(instances)
            if call.flags != flags:
                self._gl.enable_only(flags := call.flags)
            call.array.render(instances=len(instances))
            self._tally.draw_calls += 1

    def _call(self, prop: Prop, defines: tuple[str, ...]) -> _Call:
        material, uploaded = prop.material, self._upload(prop.mesh)
        fragment = "depth.frag" if defines == SHADOW_PASS else material.fragment
        program = self._programs.get(material.vertex, fragment, defines + material.defines)
        if program not in uploaded.arrays:
            uploaded.arrays[program] = self._vertex_array(program, uploaded)
        flags = TESTS[material.blend] | (0 if material.two_sided else moderngl.CULL_FACE)
        return _Call(program, uploaded.arrays[program], uploaded.instances, flags)

    def _upload(self, mesh: Mesh) -> _Uploaded:
        if mesh not in self._meshes:
            self._meshes[mesh] = _Uploaded(
                self._gl.buffer(mesh.interleaved()),
                self._gl.buffer(mesh.triangles.astype(np.uint32).tobytes()),
                self._gl.buffer(reserve=INSTANCE_FLOATS * FLOAT_BYTES, dynamic=True),
            )
            self._tally.meshes_uploaded += 1
        return self._meshes[mesh]

    def _vertex_array(self, program: Program, uploaded: _Uploaded) -> moderngl.VertexArray:
        content = []
        for buffer, attributes, rate in (
            (uploaded.vertices, VERTEX_ATTRIBUTES, "/v"),
            (uploaded.instances, INSTANCE_ATTRIBUTES, "/i"),
        ):
            if used := [name for name, _ in attributes if name in program.attributes]:
                formats = [f"{floats}f" if name in used else f"{floats}x4" for name, floats in attributes]
                content.append((buffer, " ".join(formats) + rate, *used))
        return self._gl.vertex_array(program.handle, content, uploaded.indices)

    def _texture(self, texture: Texture) -> moderngl.Texture:
        handle, version = self._textures.get(texture, (None, None))
        if handle is None:
            handle = self._gl.texture(texture.pixels.shape[1::-1], 4)
            handle.repeat_x = handle.repeat_y = texture.repeat
        if version != texture.version:
            handle.write(texture.pixels[::-1].tobytes())
            if texture.smooth:
                handle.build_mipmaps()
                if self._programs.in_software:  # where blending two levels doubles the cost
                    handle.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
            else:
                handle.filter = moderngl.NEAREST, moderngl.NEAREST
            self._textures[texture] = handle, texture.version
            self._tally.textures_uploaded += 1
        return handle
