// Light alone: the mesh's colour times the tint. Where it blends, the tint's alpha is how much it hides.
#include "fragment.glsl"

void main() {
    pixel = vec4(v_color.rgb * v_tint.rgb, v_tint.a);
}
