// A cone of dusty light, on a flat fan that runs from y = 0 down to -1.
// The data holds the width of its mouth, as a share of its widest.
#include "fragment.glsl"

void main() {
    float along = -v_local.y;
    float across = v_local.x / mix(v_data.x, 1.0, along);
    float body = saturate(7.0 - 7.0 * abs(across)) * (1.0 - 0.55 * across * across);
    float fade = square(1.0 - along) / (0.25 + 2.5 * along);
    float rays = 0.8 + 0.4 * abs(fract(across * 2.7) - 0.5) + 0.4 * abs(fract(across * 6.3) - 0.5);
    pixel = vec4(v_tint.rgb * body * fade * rays, 0.0);
}
