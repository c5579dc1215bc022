// The ring of light on the floor, in the tint. Its data is as in plate.frag.
#include "tower/blueprint.glsl"

const float TUBE_AT = 0.36;
const float DASHES = 36.0;
const float DASHES_AT = 0.8;

void main() {
    float beyond = length(v_local.xz) - v_data.x;
    float dashes = 1.0 - smoothstep(0.22, 0.26, abs(repeated(v_uv.x * DASHES - time * 2.0 / TAU, 1.0)));
    float spill = square(square(saturate(1.0 - beyond / v_data.y)));
    float strength = line(beyond - TUBE_AT, 0.075) + 0.22 * dashes * line(beyond - DASHES_AT, 0.03) + 0.06 * spill;
    // It hides the blue floor as it adds its own light, or amber would come out grey.
    pixel = vec4(v_tint.rgb * strength, saturate(4.0 * strength));
}
