// Satin that is dark at the collar and glows toward a neon hem.
#include "fragment.glsl"

uniform vec3 neon;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    float sheen = square(1.0 - abs(dot(normal, normalize(eye - v_world))));
    float key = saturate(dot(normal, normalize(key_position - v_world)));
    float from_hem = min(1.0 - v_uv.y, (0.5 - abs(v_uv.x - 0.5)) * 0.8);
    vec3 cloth = v_tint.rgb * (0.06 + 0.6 * square(key) + 0.7 * sheen) * (0.25 + v_uv.y);
    vec3 hem = neon * (line(from_hem - 0.035, 0.005) * 1.3 + 0.22 * square(square(v_uv.y)) * (0.3 + sheen));
    pixel = vec4(cloth + hem, 1.0);
}
