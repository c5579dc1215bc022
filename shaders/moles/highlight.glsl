// Adds the highlight to what figure.vert lit. Its v_normal is how far the normal is from catching the key light, and
// the alpha of its v_color is the highlight's strength.
#include "fragment.glsl"

vec3 specular() {
    return key_color * v_color.a * square(saturate(1.0 - dot(v_normal, v_normal)));
}
