// A lamp's cone of dusty light, on a flat fan that runs from y = 0 down to -1.
// The data holds the width of its mouth, as a share of its widest.
#include "fragment.glsl"
#include "random.glsl"

void main() {
    float along = -v_local.y;
    float across = v_local.x / mix(v_data.x, 1.0, along);
    float body = (1.0 - smoothstep(0.86, 1.0, abs(across))) * (0.45 + 0.55 * (1.0 - across * across));
    float fade = smoothstep(-0.3, 3.0, v_world.y) * (1.0 - along * along) / (0.25 + 4.5 * along);
    float rays = 0.7 + 0.4 * smooth_noise(vec2(across * 7.0, along)) + 0.2 * smooth_noise(vec2(across * 23.0, 3.0));
    float haze = 0.7 + 0.4 * smooth_noise(v_world.xy * 0.6) + 0.2 * smooth_noise(v_world.xy * 1.7);
    pixel = vec4(v_tint.rgb * body * fade * rays * haze, 0.0);
}
