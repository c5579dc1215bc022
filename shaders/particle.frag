// One cell of the sprite sheet, whose red is shading and whose green is cover.
#include "fragment.glsl"

uniform sampler2D sheet;

void main() {
    vec2 sprite = texture(sheet, v_uv).rg;
    pixel = vec4(v_tint.rgb * square(sprite.r), v_tint.a) * sprite.g;
}
