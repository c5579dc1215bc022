"""Props on the GPU. Each is uploaded when first drawn, and freed when its world lets go of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import moderngl
import numpy as np

from cabinet.gfx.gl.programs import Program, Programs
from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.space import INSTANCE_FLOATS
from cabinet.gfx.texture import Texture

VERTEX_ATTRIBUTES = (("in_position", 3), ("in_normal", 3), ("in_uv", 2), ("in_color", 4), ("in_finish", 4))
INSTANCE_ATTRIBUTES = (("in_model", 16), ("in_tint", 4), ("in_data", 4))
FLOAT_BYTES = 4
SHADOW_UNIT = 0
DECAL_OFFSET = (-1.5, -4.0)
"""Pulls what blends toward the eye, so that it can lie on a solid without flickering."""
SHADOW_OFFSET = (2.5, 4.0)


@dataclass
class _Uploaded:
    vertices: moderngl.Buffer
    indices: moderngl.Buffer
    instances: moderngl.Buffer
    arrays: dict[Program, moderngl.VertexArray] = field(default_factory=dict)


class Props:
    def __init__(self, programs: Programs) -> None:
        self._gl = programs.gl
        self._programs = programs
        self._meshes: WeakKeyDictionary[Mesh, _Uploaded] = WeakKeyDictionary()
        self._textures: WeakKeyDictionary[Texture, tuple[moderngl.Texture, int]] = WeakKeyDictionary()

    def paint(self, draws: Sequence[Draw], defines: tuple[str, ...]) -> None:
        """Draw into the framebuffer in use: solids first, then whatever blends."""
        gl = self._gl
        framebuffer = gl.fbo
        for draw in draws:
            if draw.prop.material.blend is Blend.OPAQUE:
                self._draw(draw, draw.prop.material.fragment, defines, gl.DEPTH_TEST)
        framebuffer.depth_mask = False
        gl.polygon_offset = DECAL_OFFSET
        for draw in draws:
            material = draw.prop.material
            if material.blend is not Blend.OPAQUE:
                hidden_by_solids = gl.DEPTH_TEST if material.blend is Blend.OVER else gl.NOTHING
                self._draw(draw, material.fragment, defines, gl.BLEND | hidden_by_solids)
        gl.polygon_offset = (0, 0)
        framebuffer.depth_mask = True

    def cast_shadows(self, draws: Iterable[Draw]) -> None:
        self._gl.polygon_offset = SHADOW_OFFSET
        for draw in draws:
            if draw.prop.material.casts_shadow and draw.prop.material.blend is Blend.OPAQUE:
                self._draw(draw, "depth.frag", ("SHADOW_PASS",), self._gl.DEPTH_TEST)
        self._gl.polygon_offset = (0, 0)

    def _draw(self, draw: Draw, fragment: str, defines: tuple[str, ...], flags: int) -> None:
        if not len(draw.instances):
            return
        material = draw.prop.material
        program = self._programs.get(material.vertex, fragment, defines + material.defines)
        self._bind_textures(material, program)
        for name, value in draw.uniforms.items():
            program[name] = value
        uploaded = self._upload(draw.prop)
        uploaded.instances.orphan(draw.instances.nbytes)
        uploaded.instances.write(draw.instances)
        if program not in uploaded.arrays:
            uploaded.arrays[program] = self._vertex_array(program, uploaded)
        self._gl.enable_only(flags if material.two_sided else flags | self._gl.CULL_FACE)
        uploaded.arrays[program].render(instances=len(draw.instances))
        self._programs.draw_calls += 1

    def _upload(self, prop: Prop) -> _Uploaded:
        mesh = prop.mesh
        if mesh not in self._meshes:
            self._meshes[mesh] = _Uploaded(
                self._gl.buffer(mesh.interleaved()),
                self._gl.buffer(mesh.triangles.astype(np.uint32).tobytes()),
                self._gl.buffer(reserve=INSTANCE_FLOATS * FLOAT_BYTES, dynamic=True),
            )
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

    def _bind_textures(self, material: Material, program: Program) -> None:
        for unit, (name, texture) in enumerate(material.textures.items(), SHADOW_UNIT + 1):
            self._texture(texture).use(unit)
            program[name] = unit

    def _texture(self, texture: Texture) -> moderngl.Texture:
        handle, version = self._textures.get(texture, (None, None))
        if handle is None:
            handle = self._gl.texture(texture.pixels.shape[1::-1], 4)
            handle.repeat_x = handle.repeat_y = texture.repeat
        if version != texture.version:
            handle.write(texture.pixels[::-1].tobytes())
            if texture.smooth:
                handle.build_mipmaps()
            else:
                handle.filter = moderngl.NEAREST, moderngl.NEAREST
            self._textures[texture] = handle, texture.version
        return handle
