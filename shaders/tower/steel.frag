// A box of the gantry, outlined as on a drawing. The data holds its size and its `Marking` from gantry.py.
#include "tower/blueprint.glsl"

const vec3 LIGHT_FROM = vec3(-0.3, 0.75, 0.6);

// Returns how much the marking darkens and brightens this point.
vec2 marked(vec3 at, vec3 gaps, float border) {
    float marking = v_data.w, size = fwidth(at.x + at.y) + 1e-5, front = step(0.5, v_normal.z);
    float along = v_data.x > v_data.y ? at.x : at.y, across = v_data.x > v_data.y ? at.y : at.x;
    float stripes = saturate(0.5 + (abs(repeated(at.x + at.y + at.z, 0.4)) - 0.1) / size);
    float vents = grid_lines(at.y, 0.14, size, 2.0) * step(0.13, border) * front;
    float ruler = front * max(grid_lines(along, 0.2, size, 0.8) * step(across, 0.0), grid_lines(along, 1.0, size, 1.2));
    float bolts = line(length((v_normal.y > 0.5 ? gaps.xz : gaps.xy) - 0.15) - 0.04, 0.012);
    float dark = marking == 1.0 ? stripes : marking == 3.0 ? vents : 0.0;
    return vec2(dark, marking == 2.0 ? ruler : marking == 4.0 ? bolts : 0.0);
}

void main() {
    vec3 at = v_local * v_data.xyz, gaps = 0.5 * v_data.xyz - abs(at);
    float border = to_border(gaps);
#ifdef PLAIN
    vec2 marking = vec2(0.0);
#else
    vec2 marking = marked(at, gaps, border);
#endif
    float lit = (0.35 + saturate(dot(v_normal, LIGHT_FROM))) * (1.0 + 0.6 * (v_local.y - v_local.x));
    vec3 color = mix(v_tint.rgb * lit, NAVY, marking.x);
    pixel = vec4(color + CYAN * (0.42 * line(border - 0.012, 0.011) * lit + 0.5 * marking.y), 1.0);
}
