// The trolley's cable hangs in loops from the card's top edge. The data holds their number and their depth.
#include "tower/blueprint.glsl"

void main() {
    float across_loop = 2.0 * repeated(v_uv.x * v_data.x + 0.5, 1.0);
    float below = (1.0 - v_uv.y) - v_data.y * (1.0 - square(across_loop));
    float pixels_off = abs(below) / length(vec2(dFdx(below), dFdy(below)));
    pixel = v_tint * saturate(1.4 - pixels_off);
}
