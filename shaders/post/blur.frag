// Blends a share of the picture, blurred, into a target of another size.
#include "post/pass.glsl"

uniform float share;

void main() {
    pixel = vec4(four_corners(0.85 / vec2(textureSize(picture, 0))), 1.0) * share;
}
