// A ribbon of light: a white-hot core in a sheath of colour, with pulses that race along it.
#include "fragment.glsl"

const float PULSE_RATE = 0.009;  // radians a ms: under three flashes a second

void main() {
    float across = v_uv.y * 2.0 - 1.0;
    float pulse = 0.5 + 0.5 * sin(v_local.x * 5.0 - v_data.x * PULSE_RATE + abs(across) * 9.0);
    float inward = 1.0 - abs(across);
    float sheath = square(inward) * (0.95 + 0.6 * pulse), core = smoothstep(0.76, 0.98, inward + 0.07 * pulse);
    float ends = saturate(v_uv.x * 30.0) * saturate((1.0 - v_uv.x) * 30.0);
    float brightest = max(v_tint.r, v_tint.b);
    pixel = vec4((v_tint.rgb * (sheath + core * 2.0) + core * brightest * 0.9) * ends, 0.0);
}
