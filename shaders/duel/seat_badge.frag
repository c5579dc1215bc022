// A seat's shape as a bevelled jewel, on a dark hexagon with a neon rim that parts it from the armour behind.
// The tint's alpha is how lit it is. The data: which of the shapes, how many there are, and how far it is turned.
#include "fragment.glsl"

uniform sampler2D shapes;

const float BADGE = 0.68;

void main() {
    vec2 at = vec2((v_data.x + v_uv.x) / v_data.y, v_uv.y), offset = abs(v_uv * 2.0 - 1.0);
    vec2 shape = texture(shapes, at).rg;
    float facing = (shape.g - 0.5) * 3.2;
    float glint = square(saturate(1.0 - 8.0 * abs(v_uv.x + 0.6 * v_uv.y - 0.8 - v_data.z * 0.6)));
    vec3 deep = v_tint.rgb * v_tint.rgb;
    vec3 jewel = mix(deep * 0.8, v_tint.rgb * 1.2, saturate(v_uv.y * 2.2 - 0.65)) * (1.0 + 0.7 * facing);
    jewel += 0.8 * square(saturate(facing)) + 0.25 * glint;

    float gap = max(offset.x, dot(offset, vec2(0.5, 0.866))) - BADGE;
    float badge = coverage(gap);
    vec3 enamel = deep * (0.012 + 0.05 * glint + 0.22 * square(saturate(1.0 + 5.0 * gap)));
    vec3 glow = deep * 0.45 * square(saturate(1.0 - 5.5 * gap));
    vec3 color = mix(glow, mix(enamel, jewel, shape.r), badge) + deep * 2.6 * line(gap, 0.022);
    pixel = vec4(color * v_tint.a, badge * 0.97);
}
