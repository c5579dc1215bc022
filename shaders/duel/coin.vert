// Places a coin, and hands on its own axes, along which its embossing leans.
#include "vertex.glsl"

flat out mat3 v_axes;

void main() {
    v_axes = mat3(normalize(in_model[0].xyz), normalize(in_model[1].xyz), normalize(in_model[2].xyz));
    emit((in_model * vec4(in_position, 1.0)).xyz, in_normal);
}
