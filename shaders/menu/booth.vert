// Lights a booth at its vertices, for unlit.frag. Booths fill a third of the screen, too much to light pixel by pixel.
#include "vertex.glsl"
#define NO_SHADOWS
#include "light.glsl"

void main() {
    emit((in_model * vec4(in_position, 1.0)).xyz, turn_normal(in_model, in_normal));
    vec3 color = in_color.rgb;
    v_color.rgb = shade(Surface(v_world, v_normal, color, in_finish.x, in_finish.y, in_color.a, color * in_finish.z));
}
