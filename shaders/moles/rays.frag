// The Golden Rush's sky. The instance's data is the card's half size and where its middle is from the rays' centre,
// in grid units, and its tint is the cosine and sine of how far the rays have turned.
#include "fragment.glsl"

const vec3 CORE = vec3(1.2, 0.6, 0.04);
const vec3 EDGE = vec3(0.17, 0.04, 0.004);
const float FADE = 760.0;

// Doubles the angle of a unit vector, which is far cheaper in software than atan and sin.
vec2 doubled(vec2 turn) {
    return vec2(turn.x * turn.x - turn.y * turn.y, 2.0 * turn.x * turn.y);
}

void main() {
    vec2 at = v_local.xy * v_data.xy + v_data.zw;
    float from_centre = length(at) + 1e-3;
    float wave = dot(doubled(doubled(doubled(doubled(at / from_centre)))), v_tint.xy);
    float ray = saturate(0.5 + wave * from_centre / 40.0);
    vec3 color = mix(CORE, EDGE, 1.0 - square(saturate(1.0 - from_centre / FADE)));
    pixel = vec4(color * (0.55 + 0.45 * ray), 0.96) * v_tint.a;
}
