// A cell of a shield: clear glass that brightens toward a fine edge. The tint's alpha is the shield's strength.
#include "fragment.glsl"

void main() {
    float outward = v_color.x, glass = v_color.y, heat = v_color.z;
    float edge = line(outward - 0.9, 0.035);
    float body = (0.035 + 0.2 * square(square(outward))) * coverage(outward - 0.93);
    vec3 color = v_tint.rgb * (edge * (0.5 + 0.7 * glass) + body * glass) + (v_tint.rgb + 0.22) * heat * (edge * 2.0 + body * 5.0);
    pixel = vec4(color, body * 0.5) * v_tint.a;
}
