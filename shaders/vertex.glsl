// Inputs for every vertex shader, and its outputs to fragment.glsl.
#include "stage.glsl"

in vec3 in_position;
in vec3 in_normal;
in vec2 in_uv;
in vec4 in_color;   // colour, openness
in vec4 in_finish;  // gloss, metal, glow, bone
in mat4 in_model;
in vec4 in_tint;
in vec4 in_data;

out vec3 v_world;
out vec3 v_local;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_color;
out vec3 v_finish;
flat out vec4 v_tint;
flat out vec4 v_data;

// Keeps normals square to a surface that is squashed or stretched.
vec3 turn_normal(mat4 model, vec3 normal) {
    mat3 axes = mat3(model);
    return mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * normal;
}

// Outputs this world position and normal, and passes the other attributes through.
void emit(vec3 world, vec3 normal) {
    v_world = world;
    v_local = in_position;
    v_normal = normal * inversesqrt(dot(normal, normal) + 1e-30);
    v_uv = in_uv;
    v_color = in_color;
    v_finish = in_finish.xyz;
    v_tint = in_tint;
    v_data = in_data;
#ifdef SHADOW_PASS
    gl_Position = world_to_light * vec4(world, 1.0);
#else
    gl_Position = world_to_screen * vec4(world, 1.0);
#endif
}
