// A bulb and its glow. The instance's first datum is its number along its string.
#include "fragment.glsl"

uniform float power;
uniform float gold;
uniform float chase;

const vec3 GOLD = vec3(1.5, 0.85, 0.12);
const vec3 COLD_GLASS = vec3(0.1, 0.1, 0.14);
const float GLASS_RADIUS = 0.49;
const float CHASE_RATE = 5.0;  // radians a second: under one pulse a second

void main() {
    float out_squared = dot(v_local.xy, v_local.xy);
    float glass = saturate((square(GLASS_RADIUS) - out_squared) * 6.0 + 0.4);
    float lit = power * (1.0 - chase * (0.5 + 0.5 * sin(v_data.x * 1.05 - time * CHASE_RATE)));
    vec3 color = mix(v_tint.rgb, GOLD, gold);
    vec3 light = color * (2.6 * glass + 0.6 * square(saturate(1.0 - out_squared)) / (1.0 + 3.0 * out_squared))
        + 1.2 * square(saturate(1.0 - out_squared * 8.0));
    pixel = vec4(light * lit + COLD_GLASS * glass, glass);
}
