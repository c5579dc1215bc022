// A lamp's cone on a flat fan that runs from y = 0 down to -1. Data: how much dust drifts through it.
#include "fragment.glsl"

uniform sampler2D dust;

const float MOUTH = 0.09;

void main() {
    float along = -v_local.y;
    float across = v_local.x / mix(MOUTH, 1.0, along);
    float body = saturate(1.0 - across * across);
    float fade = saturate(v_world.y * 0.5) * (1.0 - along) / (0.5 + 3.0 * along);
    float rays = 0.85 + 0.15 * sin(across * 13.0 + time * 0.3) * sin(across * 5.0 - time * 0.2);
    float drift = textureLod(dust, v_world.xy * 0.11 + 0.05 * vec2(sin(time * 0.1), cos(time * 0.15)), 0.0).r;
    pixel = vec4(v_tint.rgb * 2.0 * body * fade * rays * mix(1.0, 2.0 * drift, v_data.x), 0.0);
}
