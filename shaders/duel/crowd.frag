// A spectator, lit from above and fading into the dark toward the seat. The colour is that of the clothes.
#include "fragment.glsl"

uniform sampler2D figures;
flat in vec3 v_skin;
flat in vec3 v_glow;

void main() {
    vec4 figure = textureLod(figures, v_uv, 0.0);
    float lit = saturate(v_color.a * 2.2);
    vec3 body = (v_color.rgb * figure.r + v_skin * figure.g) * lit + haze_color * figure.a * 0.5;
    pixel = vec4(body + v_glow * figure.b, figure.a);
}
