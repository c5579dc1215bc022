// Keeps only what glows.
#include "post/pass.glsl"

uniform vec3 gain;

const float GLOWS_FROM = 0.6;
const float GLOWS_FULLY = 2.2;
const float BRIGHTEST = 12.0;  // so that one hot pixel cannot flicker across the screen

void main() {
    vec3 color = clamp(at(vec2(0.0)), 0.0, BRIGHTEST);
    pixel = vec4(gain * color * smoothstep(GLOWS_FROM, GLOWS_FULLY, max(color.r, max(color.g, color.b))), 1.0);
}
