// A line drawing, added to what is behind it in the tint.
#include "fragment.glsl"

uniform sampler2D drawing;

const float SHARPEN = -0.6;

void main() {
    pixel = v_tint * texture(drawing, v_uv, SHARPEN).a;
}
