// Averages the square of pixels under each texel of a smaller target.
#include "post/pass.glsl"

uniform vec2 square;  // its size, as a share of the picture

void main() {
    vec2 centre = gl_FragCoord.xy * square, rising = 0.25 * square, falling = vec2(rising.x, -rising.y);
    vec3 sum = textureLod(picture, centre + rising, 0.0).rgb + textureLod(picture, centre - rising, 0.0).rgb
             + textureLod(picture, centre + falling, 0.0).rgb + textureLod(picture, centre - falling, 0.0).rgb;
    pixel = vec4(0.25 * sum, 1.0);
}
