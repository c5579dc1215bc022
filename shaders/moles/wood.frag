// Varnished wood, whose grain shows less through paint and brass.
#include "surface.glsl"

uniform sampler2D grain;

const float END_GLOSS = 0.45;
const float PAINT_GLOSS = 0.7;

void main() {
    Surface surface = mesh_surface();
    // The head's axis is y. On its ends the streaks close into rings.
    vec2 rings = vec2(length(v_local.xz) * 1.2, 0.2 * v_local.x);
    float streaks = texture(grain, mix(v_uv * vec2(1.0, 0.6), rings, step(surface.gloss, END_GLOSS))).r;
    vec3 stain = mix(vec3(0.5, 0.36, 0.26), vec3(1.15), smoothstep(0.15, 0.7, streaks));
    surface.color *= mix(stain, vec3(1.0), max(step(PAINT_GLOSS, surface.gloss), 0.2));
    pixel = vec4(shade(surface), 1.0);
}
