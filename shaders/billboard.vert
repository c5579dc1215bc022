// Turns a card to face the viewer, at the instance's place and scale.
#include "vertex.glsl"

void main() {
    vec2 corner = in_position.xy * vec2(length(in_model[0].xyz), length(in_model[1].xyz));
    emit(in_model[3].xyz + camera_right * corner.x + camera_up * corner.y, cross(camera_right, camera_up));
}
