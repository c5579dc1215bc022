// The trail of the mallet's head, on a card with the grip at its origin. The instance's data is the trail's inner and
// outer radius, and the angles of its head and its tail in radians.
#include "fragment.glsl"

const vec3 COLOR = vec3(1.5, 1.3, 0.95);
const float STREAKS = 3.0;

void main() {
    float across = (length(v_local.xy) - v_data.x) / (v_data.y - v_data.x);
    float along = (atan(v_local.y, -v_local.x) - v_data.z) / (v_data.w - v_data.z);
    float tapered = saturate(8.0 * (across - 0.7 * along)) * saturate(14.0 * (1.0 - across));
    float streaks = 0.55 + 0.9 * abs(fract(across * STREAKS) - 0.5);
    float cover = tapered * streaks * step(0.0, along) * saturate(1.0 - along) * v_tint.a;
    pixel = vec4(COLOR * cover, cover);
}
