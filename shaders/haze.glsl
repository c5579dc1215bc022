// Fades a colour into the haze with distance from the origin.
#include "stage.glsl"

vec3 hazed(vec3 color, vec3 world) {
    return mix(haze_color, color, exp2(-haze_range.y * max(length(world) - haze_range.x, 0.0)));
}
