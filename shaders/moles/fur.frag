// One lock of fur, already lit.
#include "fragment.glsl"

uniform sampler2D lock;

void main() {
    pixel = vec4(v_color.rgb, 1.0) * textureLod(lock, v_uv, 0.0).r;
}
