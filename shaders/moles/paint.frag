// A picture painted on a creature, which darkens with it down the hole.
#include "fragment.glsl"
#include "moles/hole_shade.glsl"

uniform sampler2D picture;

const float GLOW = 1.4;

void main() {
    vec4 texel = texture(picture, v_uv);
    pixel = vec4(to_light(texel.rgb) * v_tint.rgb * GLOW * hole_shade(v_world), 1.0) * texel.a;
}
