"""Uploads each prop when it is first drawn, and frees it when it is garbage collected."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import moderngl
import numpy as np

from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Draw, Prop
from cabinet.gfx.space import INSTANCE_FLOATS
from cabinet.gfx.texture import Texture
from cabinet.render import sdl
from cabinet.render.mipmaps import write_mipmaps
from cabinet.render.programs import Program, ProgramCache
from cabinet.render.targets import Target, shadow_map

VERTEX_ATTRIBUTES = (("in_position", 3), ("in_normal", 3), ("in_uv", 2), ("in_color", 4), ("in_finish", 4))
INSTANCE_ATTRIBUTES = (("in_model", 16), ("in_tint", 4), ("in_data", 4))
FLOAT_BYTES = 4
SHADOW_UNIT = 0
SHADOW_PASS = ("SHADOW_PASS",)
DECAL_OFFSET = (-1.5, -4.0)
"""Blended surfaces are pulled toward the camera, so that a decal does not flicker against a solid."""
SHADOW_OFFSET = (2.5, 4.0)
GL_FLAGS = {
    Blend.OPAQUE: moderngl.DEPTH_TEST,
    Blend.OVER: moderngl.DEPTH_TEST | moderngl.BLEND,
    Blend.ON_TOP: moderngl.BLEND,
}


@dataclass(slots=True)
class _Uploaded:
    vertices: moderngl.Buffer
    indices: moderngl.Buffer
    instances: moderngl.Buffer


@dataclass(frozen=True, slots=True)
class _Call:
    """Caches the state that never changes between draws of one prop in one pass."""

    program: Program
    array: moderngl.VertexArray
    instances: moderngl.Buffer
    flags: int


class PropRenderer:
    def __init__(self, programs: ProgramCache) -> None:
        self._gl = programs.gl
        self._programs = programs
        self._stats = programs.stats
        self._shadow_pixels = 0
        self._defines: tuple[str, ...] = ()
        self.release_all()

    def release_all(self) -> None:
        self._meshes: WeakKeyDictionary[Mesh, _Uploaded] = WeakKeyDictionary()
        self._textures: WeakKeyDictionary[Texture, tuple[moderngl.Texture, int]] = WeakKeyDictionary()
        self._calls: defaultdict[tuple[str, ...], WeakKeyDictionary[Prop, _Call]] = defaultdict(WeakKeyDictionary)
        self.drop_shadows()

    def release_all_but(self, props: Collection[Prop]) -> None:
        textures = (texture for prop in props for texture in prop.material.textures.values())
        needed = {*props, *(prop.mesh for prop in props), *textures}
        caches: list[WeakKeyDictionary[Any, Any]] = [self._meshes, self._textures, *self._calls.values()]
        for held in caches:
            for unneeded in set(held) - needed:
                del held[unneeded]

    def drop_shadows(self) -> None:
        self._shadows: Target | None = None
        self._shadows_blank = False

    def use_shadows(self, pixels: int, taps: int) -> None:
        self._defines = (f"SHADOW_TAPS {taps}",)
        if pixels != self._shadow_pixels:
            self._shadow_pixels = pixels
            self.drop_shadows()

    def has_drawn(self, prop: Prop) -> bool:
        return prop in self._calls[self._defines]

    def cast_shadows(self, draws: Sequence[Draw]) -> None:
        casters = [draw for draw in draws if (each := draw.prop.material).casts_shadow and each.blend is Blend.OPAQUE]
        if self._shadows_blank and not casters:
            return
        self._shadows = self._shadows or shadow_map(self._gl, self._shadow_pixels)
        self._shadows.framebuffer.use()
        self._shadows.framebuffer.clear()
        self._shadows_blank = not casters
        self._gl.polygon_offset = SHADOW_OFFSET
        self._draw(casters, SHADOW_PASS)
        self._gl.polygon_offset = (0, 0)

    def paint(self, draws: Sequence[Draw], canvas: moderngl.Framebuffer) -> None:
        """Draws opaque props and then blended ones, using the latest shadow map."""
        assert self._shadows
        canvas.use()
        self._shadows.texture.use(SHADOW_UNIT)
        self._draw([draw for draw in draws if draw.prop.material.blend is Blend.OPAQUE], self._defines)
        canvas.depth_mask = False
        self._gl.polygon_offset = DECAL_OFFSET
        self._draw([draw for draw in draws if draw.prop.material.blend is not Blend.OPAQUE], self._defines)
        self._gl.polygon_offset = (0, 0)
        canvas.depth_mask = True

    def _draw(self, draws: Sequence[Draw], defines: tuple[str, ...]) -> None:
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
            self._stats.draw_calls += 1
        if self._programs.in_software:  # Its threads can then shade these pixels while Python prepares more.
            sdl.flush_gl()

    def _call(self, prop: Prop, defines: tuple[str, ...]) -> _Call:
        material, uploaded = prop.material, self._upload(prop.mesh)
        fragment = "depth.frag" if defines == SHADOW_PASS else material.fragment
        program = self._programs.get(material.vertex, fragment, defines + material.defines)
        flags = GL_FLAGS[material.blend] | (0 if material.two_sided else moderngl.CULL_FACE)
        return _Call(program, self._vertex_array(program, uploaded), uploaded.instances, flags)

    def _upload(self, mesh: Mesh) -> _Uploaded:
        if mesh not in self._meshes:
            self._meshes[mesh] = _Uploaded(
                self._gl.buffer(mesh.interleaved()),
                self._gl.buffer(mesh.triangles.astype(np.uint32).tobytes()),
                self._gl.buffer(reserve=INSTANCE_FLOATS * FLOAT_BYTES, dynamic=True),
            )
            self._stats.meshes_uploaded += 1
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
            if texture.smooth and self._programs.in_software and sdl.REACHABLE:
                write_mipmaps(handle, texture.pixels[::-1])
                # In software, blending two mipmap levels doubles the cost.
                handle.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
            elif texture.smooth:
                handle.build_mipmaps()
            else:
                handle.filter = moderngl.NEAREST, moderngl.NEAREST
            self._textures[texture] = handle, texture.version
            self._stats.textures_uploaded += 1
        return handle
