// A disc of the tint that fades to nothing at its edge. Light falls off faster than shade does.
#include "fragment.glsl"

void main() {
    vec2 offset = v_uv * 2.0 - 1.0;
    float out_squared = dot(offset, offset);
    float shade = square(saturate(1.0 - out_squared));
    pixel = vec4(v_tint.rgb * shade / (1.0 + 9.0 * out_squared), v_tint.a * shade);
}
