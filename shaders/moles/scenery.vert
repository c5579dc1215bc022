// Lights matte scenery at its vertices, alike on both sides. Grass covers each pixel many times over, so lighting
// pixels would make the bake several times slower.
#include "vertex.glsl"
#include "haze.glsl"
#ifndef SHADOW_PASS
#include "shadow.glsl"
#endif
#include "moles/diffuse.glsl"

void main() {
    vec3 world = (in_model * vec4(in_position, 1.0)).xyz;
    vec3 normal = normalize(turn_normal(in_model, in_normal));
    emit(world, normal);

#ifndef SHADOW_PASS
    vec3 key = key_color * beam(world) * facing_key(world, normal, 0.05);
#ifndef NO_SHADOWS
    key *= unshadowed(world, normal);
#endif
    vec3 lit = in_color.rgb * in_tint.rgb * ((key + ambient(world, normal)) * in_color.a + in_finish.z);
    v_color.rgb = hazed(lit, world);
#endif
}
