// Enlarges part of a baked set, with its depth.
#include "post/pass.glsl"

uniform sampler2D depth;
uniform vec3 crop;  // the corner of the part, and its size as a share of the whole

void main() {
    vec2 source = crop.xy + uv * crop.z;
    pixel = vec4(textureLod(picture, source, 0.0).rgb, 1.0);
    gl_FragDepth = textureLod(depth, source, 0.0).r;
}
