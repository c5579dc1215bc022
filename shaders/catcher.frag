// Darkens a piece of the baked set where moving things shade it.
#include "fragment.glsl"
#include "shadow.glsl"

void main() {
    pixel = vec4(0.0, 0.0, 0.0, v_tint.a * beam(v_world) * (1.0 - unshadowed(v_world, v_normal)));
}
