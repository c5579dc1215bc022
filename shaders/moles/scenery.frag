// Scenery, already lit.
#include "fragment.glsl"

void main() {
    pixel = vec4(v_color.rgb, 1.0);
}
