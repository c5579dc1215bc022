// The ruled floor round the plate, which fades into the sheet behind it. The data holds its radius.
#include "shadow.glsl"
#include "tower/blueprint.glsl"

const float SQUARE_SIDE = 1.5;

void main() {
    vec2 at = v_local.xz, size = fwidth(at);
    float near = saturate(1.0 - dot(at, at) / square(v_data.x));
    float ink = max(grid_lines(at.x, SQUARE_SIDE, size.x, 0.9), grid_lines(at.y, SQUARE_SIDE, size.y, 0.9));
#ifdef SHADOWED
    float open = mix(0.25, 1.0, unshadowed(v_world, vec3(0.0, 1.0, 0.0)));
#else
    float open = 1.0;
#endif
    pixel = vec4(NAVY + (BLUEPRINT * 0.62 + CYAN * 0.11 * ink) * open * near, 1.0) * saturate(2.2 * near);
}
