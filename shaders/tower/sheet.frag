// The drawing sheet or, with FLOOR, its lower half folded flat. Data: a crossing on the fold, and a square's side.
#include "tower/blueprint.glsl"

uniform vec4 window;  // the slopes of the rays through two corners of the area that the HUD leaves free

const float MAJOR_SQUARES = 4.0;
const vec2 DIAL_CENTRE = vec2(0.0, 2.6);
const float DIAL_RADIUS = 8.6;

// A protractor that stands behind the tower like a halo.
float dial(vec2 at) {
    float radius = length(at), degrees_round = degrees(atan(at.x, at.y));
    float degree_size = fwidth(radius) * 57.3 / radius;
    float inside = DIAL_RADIUS - radius;
    float ticks = grid_lines(degrees_round, 1.0, degree_size, 0.7) * step(inside, 0.2)
        + grid_lines(degrees_round, 5.0, degree_size, 1.0) * step(inside, 0.42)
        + grid_lines(degrees_round, 15.0, degree_size, 0.6) * 0.25 * smoothstep(0.0, DIAL_RADIUS, radius);
    return ticks * step(0.0, inside) + line(inside, 0.014) + 0.5 * line(inside + 0.25, 0.01);
}

// The sheet dims under the HUD's panels, which then need no backing of their own.
float clear_of_the_hud() {
    vec2 slope = (v_world.xy - eye.xy) / (eye.z - v_world.z);
    vec2 outside = max(window.xy - slope, slope - window.zw);
    return mix(1.0, 0.4, smoothstep(-0.004, 0.004, max(outside.x, outside.y)));
}

void main() {
    vec3 from_fold = v_world - v_data.xyz;
#ifdef FLOOR
    vec2 at = from_fold.xz;
    float square_side = 2.0 * v_data.w;
    float glow = 0.85 * exp2(-dot(v_world.xz, v_world.xz) / 90.0) + 0.55 * exp2(-at.y * 0.35 - square(at.x) / 150.0);
    float ink = 0.0;
#else
    vec2 at = from_fold.xy;
    float square_side = v_data.w;
    float glow = 1.25 * exp2(-square(at.x) / 75.0 - square(at.y - 1.5) / 70.0);
    float ink = 0.16 * dial(v_world.xy - DIAL_CENTRE);
#endif
    vec2 size = fwidth(at);
    float major_side = MAJOR_SQUARES * v_data.w;
    float minor = max(grid_lines(at.x, square_side, size.x, 0.9), grid_lines(at.y, square_side, size.y, 0.9));
    float major = max(grid_lines(at.x, major_side, size.x, 1.1), grid_lines(at.y, major_side, size.y, 1.1));
#ifdef FLOOR
    ink += 0.05 * minor + 0.1 * major;
#else
    ink += 0.016 * minor + 0.04 * major;
#endif
    ink += 0.3 * exp2(-abs(at.y) / size.y * 0.7) * saturate(glow - 0.25);
    vec3 paper = BLUEPRINT * (0.1 + 0.5 * glow) + CYAN * ink * (0.3 + 0.7 * glow);
    pixel = vec4(0.7 * NAVY + paper * clear_of_the_hud(), 1.0);
}
