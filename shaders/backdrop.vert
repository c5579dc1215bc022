// Spreads a card over the whole screen, behind everything. normalize(v_world - eye) is the direction looked in.
#include "vertex.glsl"

const float FARTHEST = 0.99999;

void main() {
    vec4 far = inverse(world_to_screen) * vec4(in_position.xy, 0.9, 1.0);
    emit(far.xyz / far.w, in_normal);
    gl_Position = vec4(in_position.xy, FARTHEST, 1.0);
}
