// A soft column of light on an upright card, brightest at its foot and combed into rays.
#include "fragment.glsl"

void main() {
    float across = (v_uv.x * 2.0 - 1.0) / mix(0.62, 1.0, v_uv.y);
    float body = square(saturate(1.0 - square(across)));
    float rays = 0.82 + 0.1 * sin(across * 17.0 + 1.0) + 0.08 * sin(across * 41.0);
    float fade = square(1.0 - v_uv.y) * (0.55 + 1.6 * square(square(square(1.0 - v_uv.y)))) + 0.3 * (1.0 - v_uv.y);
    pixel = vec4(v_tint.rgb * body * (rays * 0.6 + 0.5 * square(square(body))) * fade * saturate(v_uv.y * 60.0), 0.0);
}
