// Varnished wood, whose grain does not show through paint and brass.
#include "moles/highlight.glsl"

uniform sampler2D grain;

const float PAINT_GLOSS = 0.7;

void main() {
    vec3 stain = mix(vec3(0.5, 0.36, 0.26), vec3(1.15), textureLod(grain, v_uv, 0.0).r);
    pixel = vec4(v_color.rgb * mix(stain, vec3(1.0), step(PAINT_GLOSS, v_finish.x)) + specular(), 1.0);
}
