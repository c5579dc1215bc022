// The ring of light on the floor, in the tint. Data: the plate's radius, the light's reach, and see plate.frag.
#include "tower/inks.glsl"

const float TUBE_AT = 0.36;
const float DASHES_AT = 0.8;

void main() {
    float beyond = length(v_local.xz) - v_data.x;
    float turn = atan(v_local.x, v_local.z) / TAU;
    float dashes = smoothstep(0.1, 0.3, sin(turn * TAU * 36.0 - time * 2.0));
    float spill = square(square(saturate(1.0 - beyond / v_data.y)));
    float strength = line(beyond - TUBE_AT, 0.075) + 0.22 * dashes * line(beyond - DASHES_AT, 0.03) + 0.06 * spill;
    // It hides the blue floor as it adds its own light, or amber would come out grey.
    pixel = vec4(v_tint.rgb * strength, saturate(4.0 * strength));
}
