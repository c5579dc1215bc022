// A ball of light. The instance's data adds a cross of rays, and moves the light out to a ring.
#include "fragment.glsl"

void main() {
    vec2 offset = abs(v_uv * 2.0 - 1.0);
    float out_squared = dot(offset, offset), inward = saturate(1.0 - out_squared);
    float ball = square(inward) / (1.0 + (7.0 + 24.0 * v_data.x) * out_squared);
    float rays = inward * saturate(1.0 - offset.x * offset.y * 90.0) * square(1.0 - max(offset.x, offset.y));
    float ring = square(square(square(out_squared))) * smoothstep(0.0, 0.2, inward) * 2.5;
    pixel = vec4(v_tint.rgb * mix(ball + rays * v_data.x, ring, v_data.y), 0.0);
}
