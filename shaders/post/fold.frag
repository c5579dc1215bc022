// Blends a share of the picture into the target.
#include "post/pass.glsl"

uniform float share;

void main() {
    pixel = vec4(at(vec2(0.0)), 1.0) * share;
}
