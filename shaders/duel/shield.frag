// A cell of a shield: clear glass that brightens toward a fine edge. The tint's alpha is the shield's strength.
#include "fragment.glsl"

void main() {
    float outward = v_color.x, glass = v_color.y, heat = v_color.z;
    float edge = line(outward - 0.9, 0.035);
    float body = (0.035 + 0.2 * square(square(outward))) * coverage(outward - 0.93);
    vec3 color = (v_tint.rgb + 0.05) * (edge * (0.7 + 0.9 * glass) + body * glass * 2.2) * v_color.w
        + (v_tint.rgb + 0.12) * heat * (edge * 2.0 + body * 4.0);
    pixel = vec4(color, body * 0.5 * v_color.w) * v_tint.a;
}
