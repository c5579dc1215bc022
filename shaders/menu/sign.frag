// Raised, lit letters on a painted board. The tint is the letters' light, and the mesh's colour the board's.
#include "fragment.glsl"

uniform sampler2D letters;  // cover, glow, and the bevel's two slopes

const vec2 SHADOW_DROP = vec2(-0.003, 0.055);
const vec2 BEVEL_LIGHT = vec2(-0.5, 0.9);
const float GLOW_ON_BOARD = 0.3;
const float PALENESS = 0.25;

void main() {
    vec4 here = texture(letters, v_uv);
    float shadow = texture(letters, v_uv + SHADOW_DROP).r;
    float bevel = dot(here.ba * 2.0 - 1.0, BEVEL_LIGHT);
    vec3 board = v_color.rgb * (0.55 + 2.4 * v_uv.y * (1.0 - v_uv.y)) + v_tint.rgb * square(here.g) * GLOW_ON_BOARD;
    // Letters run from a deeper shade of the tint at the foot to a paler one at the top.
    vec3 deep = v_tint.rgb * v_tint.rgb / (0.2 + max(v_tint.r, max(v_tint.g, v_tint.b)));
    vec3 pale = v_tint.rgb + PALENESS * length(v_tint.rgb);
    vec3 face = mix(deep, pale, smoothstep(0.25, 0.85, v_uv.y));
    pixel = vec4(mix(board * (1.0 - 0.8 * shadow), face * (0.8 + 0.7 * bevel), here.r), 1.0);
}
