// Averages the square of pixels under each texel of a smaller target.
#include "post/pass.glsl"

uniform vec2 square;  // its size, as a share of the picture

void main() {
    pixel = vec4(four_corners(gl_FragCoord.xy * square, 0.25 * square), 1.0);
}
