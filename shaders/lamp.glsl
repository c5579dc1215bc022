// Diffuse light from the first lamp alone, for shaders that cannot afford them all.
#include "stage.glsl"

vec3 first_lamp(vec3 world, vec3 normal) {
    vec3 to_lamp = lamp_places[0].xyz - world;
    float gap = length(to_lamp);
    return lamp_colors[0].rgb * square(saturate(1.0 - gap / lamp_places[0].w)) * saturate(dot(normal, to_lamp) / gap);
}
