// A creature's solid parts.
#include "moles/gleam.glsl"

void main() {
    pixel = vec4(v_color.rgb + gleam(), 1.0);
}
