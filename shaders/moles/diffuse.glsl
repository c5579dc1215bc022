// The light that reaches a surface from the sky and the lamps.
#include "stage.glsl"

vec3 ambient(vec3 world, vec3 normal) {
    vec3 arriving = mix(ground_color, sky_color, normal.y * 0.5 + 0.5);
    for (int lamp = 0; lamp < MOST_LAMPS; lamp++) {
        float gap = distance(lamp_places[lamp].xyz, world) / lamp_places[lamp].w;
        arriving += lamp_colors[lamp].rgb * square(saturate(1.0 - gap));
    }
    return arriving;
}

// `wrap` is how far the key light creeps round the dark side.
float facing_key(vec3 world, vec3 normal, float wrap) {
    return saturate((dot(normal, normalize(key_position - world)) + wrap) / (1.0 + wrap));
}
