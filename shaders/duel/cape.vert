// Hangs a cape from the chest, which is the instance's matrix. Its data is the wind along x and the floor's height.
#include "vertex.glsl"

const float LENGTH = 2.65;
const float STEP = 0.02;

vec3 cloth(vec2 at) {
    float across = at.x * 2.0 - 1.0, down = at.y;
    float size = length(in_model[1].xyz), wind = in_data.x, gust = abs(wind);
    vec3 back = -in_model[2].xyz, sideways = in_model[0].xyz;
    vec3 collar = (in_model * vec4(across * 0.42, 0.76 - 0.1 * across * across, -0.26, 1.0)).xyz;

    float pleat = sin(across * 8.5 + sin(down * 3.0 - time * 1.5)) * 0.13;
    float ripple = sin(down * 7.0 - time * 4.0 + across * 2.2) * 0.1 * gust;
    float trailing = 0.85 + 0.3 * across * sign(wind);
    // On a bent back it lies along the spine before it drops.
    vec3 fall = mix(vec3(0.0, -1.0, 0.0), -in_model[1].xyz / size, saturate(back.y * 1.6) * (1.0 - 0.55 * down));
    vec3 hang = fall * LENGTH * (1.0 - (0.17 * gust * trailing + 0.16 * square(across)) * down) * down;
    vec3 blown = vec3(wind * 0.8 * trailing * pow(down, 1.4) + ripple * down, ripple * down, 0.0);
    vec3 world = collar + (hang + blown) * size + sideways * across * 0.3 * down + back * (0.2 + pleat) * sqrt(down);
    world.y = max(world.y, in_data.y + 0.03);
    return world;
}

void main() {
    vec3 world = cloth(in_uv);
    emit(world, cross(cloth(in_uv + vec2(STEP, 0.0)) - world, cloth(in_uv + vec2(0.0, STEP)) - world));
}
