// A creature's solid parts.
#include "moles/highlight.glsl"

void main() {
    pixel = vec4(v_color.rgb + specular(), 1.0);
}
