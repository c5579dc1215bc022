// The bowl's shape and its lights, which the wall shows and the floor mirrors.
#include "stage.glsl"
#include "duel/colors.glsl"

const float PIT_RADIUS = 11.0;   // as in games/duel/world/stands.py
const float WALL_HEIGHT = 1.35;
const float BAY = TAU / 24.0;    // the angle between two of the wall's pillars

// The bearing is 0 at the far end, and positive on MOON's side.
float bearing(vec3 world) {
    return atan(world.x, -world.z);
}

vec3 bowl_neon(float angle) {
    return side_neon(angle * 2.3);
}

// Returns the distance along the wall to the nearest pillar.
float from_pillar(float angle) {
    return (fract(angle / BAY) - 0.5) * BAY * PIT_RADIUS;
}

float gaussian(float gap, float width) {
    return exp(-square(gap / width));
}

// The distance to the edge of the nearest hexagon of a tiling with cells one unit across, and that cell's middle.
vec3 hexagon(vec2 at) {
    const vec2 PITCH = vec2(1.0, 1.7320508);
    vec2 first = mod(at, PITCH) - PITCH / 2.0, second = mod(at - PITCH / 2.0, PITCH) - PITCH / 2.0;
    vec2 within = dot(first, first) < dot(second, second) ? first : second;
    return vec3(0.5 - max(abs(within.x), dot(abs(within), PITCH / 2.0)), at - within + 0.003);
}
