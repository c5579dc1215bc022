// The drawing sheet, in HUD units. The data holds its middle, the side of a grid square, and its height.
#include "tower/blueprint.glsl"

const float MAJOR_SQUARES = 4.0;
const float DIAL_SHARE = 0.47;  // the protractor's radius, as a share of the height

// A protractor that stands behind the tower like a halo.
float dial(vec2 at) {
    float radius = length(at), degrees_round = degrees(atan(at.x, at.y));
    float degree_size = degrees(fwidth(radius) / radius);
    float inside = DIAL_SHARE * v_data.w - radius;
    float ticks = grid_lines(degrees_round, 1.0, degree_size, 0.7) * step(inside, 8.0)
        + grid_lines(degrees_round, 5.0, degree_size, 1.0) * step(inside, 17.0)
        + grid_lines(degrees_round, 15.0, degree_size, 0.6) * 0.25 * radius / (radius + inside);
    return ticks * step(0.0, inside) + line(inside, 0.6) + 0.5 * line(inside + 10.0, 0.4);
}

void main() {
    vec2 at = v_world.xy, size = fwidth(at), from_middle = at - v_data.xy;
    float minor_side = v_data.z, major_side = MAJOR_SQUARES * v_data.z;
    float minor = max(grid_lines(at.x, minor_side, size.x, 0.9), grid_lines(at.y, minor_side, size.y, 0.9));
    float major = max(grid_lines(at.x, major_side, size.x, 1.1), grid_lines(at.y, major_side, size.y, 1.1));
    float ink = 0.016 * minor + 0.04 * major + 0.16 * dial(from_middle);
    float glow = 1.15 * exp2(-square(from_middle.x / 400.0) - square(from_middle.y / (0.5 * v_data.w)));
    pixel = vec4(0.7 * NAVY + BLUEPRINT * (0.08 + 0.5 * glow) + CYAN * ink * (0.2 + 0.7 * glow), 1.0);
}
