// The mallet's shadow, with a thin bright ring so that it still shows over a black hole.
#include "fragment.glsl"

const float RING_RADIUS = 0.6;
const vec3 RING_COLOR = vec3(1.0, 0.9, 0.65);

void main() {
    float from_centre = length(v_local.xz);
    float shadow = 0.45 * (1.0 - smoothstep(0.35, 1.0, from_centre));
    float mark = 0.75 * v_tint.a * max(line(from_centre - RING_RADIUS, 0.03), coverage(from_centre - 0.07));
    pixel = vec4(RING_COLOR * mark, max(shadow, mark));
}
