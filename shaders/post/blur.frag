// Blends a share of the picture, blurred, into a target of another size.
#include "post/pass.glsl"

uniform vec2 texel;  // of the picture
uniform float share;

void main() {
    pixel = vec4(four_corners(0.85 * texel), 1.0) * share;
}
