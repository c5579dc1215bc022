// A picture on a card, lit only by its tint. With SHEET it is one cell of many, whose corner and size are the
// instance's data.
#include "fragment.glsl"

uniform sampler2D picture;

void main() {
#ifdef SHEET
    vec4 texel = texture(picture, v_data.xy + v_uv * v_data.zw);
#else
    vec4 texel = texture(picture, v_uv);
#endif
    pixel = vec4(to_light(texel.rgb) * v_tint.rgb, 1.0) * texel.a * v_tint.a;
}
