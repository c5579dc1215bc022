// Blurs along each edge and never across it, which softens its stair steps.
#include "post/pass.glsl"

uniform vec2 texel;

const vec3 BRIGHTNESS = vec3(0.3, 0.55, 0.15);
const float FAINTEST_EDGE = 0.05;
const float LONGEST_STEP = 2.0;  // pixels

void main() {
    float rising = dot(at(texel * 0.5) - at(texel * -0.5), BRIGHTNESS);
    float falling = dot(at(texel * vec2(0.5, -0.5)) - at(texel * vec2(-0.5, 0.5)), BRIGHTNESS);
    vec2 along = vec2(falling - rising, falling + rising);
    float contrast = length(along);
    float run = min(0.45 * contrast / (min(abs(along.x), abs(along.y)) + 1e-3), LONGEST_STEP);
    vec2 reach = along / (contrast + 1e-5) * texel * run * smoothstep(FAINTEST_EDGE, 3.0 * FAINTEST_EDGE, contrast);
    pixel = vec4((at(reach * 0.7) + at(reach * -0.7)) * 0.5, 1.0);
}
