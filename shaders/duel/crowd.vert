// Stands each cut-out on its feet, sways it, and makes it leap for its side.
// The colour holds a figure's three random numbers; the data is SUN's cheer, MOON's cheer and the hush.
#include "vertex.glsl"
#include "duel/bowl.glsl"

uniform vec2 bounds[24];  // for each cell, half the width and the height of what is worth drawing

flat out vec3 v_skin;
flat out vec3 v_glow;

const vec3 PALE_SKIN = vec3(0.9, 0.55, 0.42), DARK_SKIN = vec3(0.26, 0.12, 0.07);
const vec2 SIZE = vec2(0.78, 1.3);
const float SEAT_LEVEL = 0.2, FULL_HEIGHT = 0.77;  // as shares of a cell's height
const float FIGURES = 12.0;  // as in games/duel/world/spectators.py
const float LEAP = 0.3;

void main() {
    vec3 jitter = in_color.rgb;
    float angle = bearing(in_position);
    float cheer = angle + (jitter.x - 0.5) * 0.2 < 0.0 ? in_data.x : in_data.y, energy = 1.0 - 0.85 * in_data.z;
    float wave = smoothstep(0.93, 1.0, sin(angle * 2.0 - time * 0.7)) * energy;
    float cheering = smoothstep(-0.1, 0.1, max(cheer * 1.2, wave * 0.9) + 0.06 * energy - jitter.y);

    float leap = cheering * LEAP * abs(sin(time * 6.0 + jitter.z * TAU)) * (0.3 + 0.7 * cheer);
    float bob = 0.025 * sin(time * 6.5 + jitter.x * 2.0) * energy;
    float sway = sin(time * 2.2 + angle * 9.0 + jitter.z * 2.5) * 0.07 * energy;
    vec2 cell = vec2(floor(fract(jitter.z * 7.0) * FIGURES), step(cheering, 0.5));
    vec2 ink = bounds[int(cell.x + cell.y * FIGURES)];
    vec2 in_cell = mix(vec2(0.5 - ink.x, SEAT_LEVEL), vec2(0.5 + ink.x, ink.y), in_uv);
    float up = (in_cell.y - SEAT_LEVEL) / FULL_HEIGHT;
    vec2 corner = (in_cell - vec2(0.5, SEAT_LEVEL)) * SIZE * (0.8 + 0.36 * jitter.z);
    emit(in_position + camera_right * (corner.x + sway * up) + vec3(0.0, corner.y + leap + bob, 0.0), in_normal);

    float across = fract(jitter.x * 13.0) < 0.5 ? in_cell.x : 1.0 - in_cell.x;
    v_uv = (cell + vec2(across, in_cell.y)) / vec2(FIGURES, 2.0);
    // The back rows sink into violet haze, until their side wins.
    float nearness = exp(-(length(in_position.xz) - PIT_RADIUS - 0.5) * 0.2);
    float clear_of_coins = mix(0.45, 1.0, smoothstep(0.08, 0.5, abs(angle)));
    float brightness = (0.5 + 0.8 * square(fract(jitter.y * 11.0))) * (1.0 + 0.35 * cheer) * (0.7 + 0.3 * energy);
    vec3 neon = mix(VIOLET * 0.8 + MAGENTA * 0.25, bowl_neon(angle + (jitter.x - 0.5) * 0.2), nearness);
    // Most wear their side's colour, and the rest any colour at all.
    vec3 hue = 0.5 + 0.5 * cos(TAU * (jitter.x * 17.0 + vec3(0.0, 0.33, 0.67)));
    vec3 any_color = hue * hue * vec3(0.8, 0.4, 0.8);
    float own_taste = square(fract(jitter.z * 23.0)) * 0.8, level = nearness * clear_of_coins;
    v_color = vec4(mix(neon, any_color, own_taste) * brightness * level * 0.85, up);
    v_skin = mix(PALE_SKIN, DARK_SKIN, fract(jitter.y * 29.0)) * (neon * 0.5 + 0.3) * level * (0.55 + 0.45 * energy);
    v_glow = (neon * 1.6 + 0.08) * level;
}
