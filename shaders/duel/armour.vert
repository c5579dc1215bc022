// Puts each plate on its bone, and works out the light that changes slowly across it, which spares the pixels.
// Neither the bones nor the instance may squash or stretch.
#include "vertex.glsl"
#include "lamp.glsl"

uniform mat4 bones[24];  // MOST_BONES in cabinet/gfx/mesh.py
uniform vec3 neon;

out vec3 v_to_eye;
out vec3 v_diffuse;

void main() {
    mat4x3 bone = mat4x3(bones[int(in_finish.w + 0.5)]);
    vec3 world = mat4x3(in_model) * vec4(bone * vec4(in_position, 1.0), 1.0);
    emit(world, mat3(bone) * in_normal);
    v_to_eye = normalize(eye - world);

    // The first lamp is the strike, or the column of light between strikes.
    vec3 lamp = first_lamp(world, v_normal);
    vec3 uplight = neon * saturate(0.15 - v_normal.y) * saturate(1.0 - world.y * 0.4);
    float key = saturate(dot(v_normal, normalize(key_position - world)));
    vec3 diffuse = key_color * (key * 0.62 + 0.1 * saturate(dot(v_normal, v_to_eye))) + sky_color + uplight;
    v_diffuse = diffuse * (1.0 - 0.84 * in_finish.y) + lamp;
}
