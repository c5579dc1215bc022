// The test plate: turned steel, engraved with rings and, with RIM, degrees. The tint is the ring's light.
// The data holds its radius, the ring's reach, a ripple's progress, and the strength of the tower's shadow.
#include "shadow.glsl"
#include "tower/blueprint.glsl"

const vec3 STEEL = vec3(0.005, 0.05, 0.17);
const vec3 LAMPLIGHT = vec3(0.045, 0.27, 0.5);
const vec2 POOL_CENTRE = vec2(0.5, 0.2);
const float FOOT = 2.12;  // from the tower's axis to a corner

float engraving(vec2 at, float radius) {
    float spokes = line(abs(at.x) - abs(at.y), 0.012);
    float everywhere = 0.35 * (spokes + grid_lines(radius, 1.0, fwidth(radius) + 1e-4, 0.8));
#ifdef RIM
    float inside = v_data.x - radius, degrees_round = 360.0 * v_uv.x;
    float degree_size = fwidth(degrees_round) + 1e-4;
    float ticks = grid_lines(degrees_round, 2.5, degree_size, 0.8) * step(inside, 0.42)
        + grid_lines(degrees_round, 15.0, degree_size, 1.3) * step(inside, 0.8);
    return everywhere + ticks * step(0.16, inside) + line(inside - 0.16, 0.012);
#else
    return everywhere + line(abs(at.x) + abs(at.y) - FOOT - 0.5, 0.02);
#endif
}

void main() {
    vec2 at = v_local.xz;
    float radius = length(at);
    float open = unshadowed(v_world, vec3(0.0, 1.0, 0.0));
    float pool = square(saturate(1.0 - dot(at - POOL_CENTRE, at - POOL_CENTRE) * (1.0 / 34.0)));
    float sheen = square(square((at.x * 0.5 - at.y * 0.86) / (radius + 0.01)));
    float ripple = square(saturate(1.0 - abs(radius - mix(FOOT, v_data.x, v_data.z)) * 2.5));

    vec3 color = STEEL * (0.42 + 0.18 * open) + LAMPLIGHT * pool * mix(0.06, 1.0, open) * (0.65 + 0.7 * sheen);
    color += CYAN * engraving(at, radius) * (0.1 + 0.2 * open);
    vec3 wave = v_tint.rgb * (1.0 - v_data.z) * 0.5 * ripple;
#ifdef RIM
    vec3 wall = STEEL * 0.2 + v_tint.rgb * 0.9 * square(v_local.y * 4.0) * 0.2;
    pixel = vec4(v_normal.y > 0.5 ? color + wave : wall, 1.0);
#else
    float contact = 0.75 * v_data.w * (1.0 - smoothstep(-0.15, 0.5, abs(at.x) + abs(at.y) - FOOT));
    pixel = vec4(color * (1.0 - contact) + wave, 1.0);
#endif
}
