// A spotlight's cone in the haze: thickest along its axis, and fading away from the lamp.
#include "fragment.glsl"

void main() {
    float depth = square(dot(normalize(v_normal), normalize(eye - v_world)));
    pixel = vec4(v_tint.rgb * square(depth) * (1.0 - v_uv.y) / (0.5 + 1.5 * v_uv.y), 0.0);
}
