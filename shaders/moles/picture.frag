// A picture on a card, lit only by its tint.
#include "fragment.glsl"

uniform sampler2D picture;

void main() {
    vec4 texel = texture(picture, v_uv);
    pixel = vec4(to_light(texel.rgb) * v_tint.rgb, 1.0) * texel.a * v_tint.a;
}
