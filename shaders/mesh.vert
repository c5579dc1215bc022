// Places an instance of a mesh. With RIGGED, each vertex first follows its bone.
#include "vertex.glsl"

#ifdef RIGGED
uniform mat4 bones[24];  // MOST_BONES in cabinet/gfx/mesh.py
#endif

void main() {
#ifdef RIGGED
    mat4 model = in_model * bones[int(in_finish.w + 0.5)];
#else
    mat4 model = in_model;
#endif
    emit((model * vec4(in_position, 1.0)).xyz, turn_normal(model, in_normal));
}
