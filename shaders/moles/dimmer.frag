// The dark over a mound that is out of play: a rounded square with a soft edge, as deep as the tint's alpha.
#include "fragment.glsl"

const vec3 MOONLIGHT = vec3(0.001, 0.002, 0.008);

void main() {
    vec2 squared = v_local.xz * v_local.xz;
    pixel = vec4(MOONLIGHT, 1.0) * v_tint.a * (1.0 - square(smoothstep(0.25, 1.0, dot(squared, squared))));
}
