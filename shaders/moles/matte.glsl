// Lights a surface that has no shine and needs no rim, at half the cost of shade().
#include "surface.glsl"

vec3 matte(Surface surface) {
    vec3 normal = surface.normal;
    vec3 arriving = mix(ground_color, sky_color, normal.y * 0.5 + 0.5) + key_color * beam(v_world)
        * unshadowed(v_world, normal) * saturate(dot(normal, normalize(key_position - v_world)));
    for (int lamp = 0; lamp < MOST_LAMPS; lamp++) {
        float gap = distance(lamp_places[lamp].xyz, v_world) / lamp_places[lamp].w;
        arriving += lamp_colors[lamp].rgb * square(saturate(1.0 - gap));
    }
    return surface.color * arriving + surface.glow;
}
