// Places a coin, and hands on its own axes as the viewer sees them: x to the right, y up and z toward the eye.
#include "vertex.glsl"

flat out mat3 v_axes;

void main() {
    vec3 to_eye = normalize(eye - in_model[3].xyz), right = normalize(cross(camera_up, to_eye));
    mat3 own = mat3(normalize(in_model[0].xyz), normalize(in_model[1].xyz), normalize(in_model[2].xyz));
    v_axes = transpose(mat3(right, cross(to_eye, right), to_eye)) * own;
    emit((in_model * vec4(in_position, 1.0)).xyz, in_normal);
}
