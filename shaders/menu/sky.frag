// The night over the midway: the fair's glow on the horizon, thin cloud, stars and two searchlights.
#include "fragment.glsl"
#include "random.glsl"

const vec3 ZENITH = vec3(0.002, 0.003, 0.018);
const vec3 GLOW = vec3(0.12, 0.02, 0.1);
const vec3 BEAM = vec3(0.05, 0.06, 0.14);
const float STAR_CELLS = 55.0;

float stars(vec2 at) {
    vec2 cell = floor(at * STAR_CELLS);
    vec2 centre = 0.2 + 0.6 * vec2(random(cell), random(cell + 31.0));
    float size = pow(random(cell + 67.0), 9.0);
    return size * (1.0 - smoothstep(0.0, 0.09, distance(at * STAR_CELLS - cell, centre)));
}

float searchlight(vec2 at, float foot, float lean) {
    float off_axis = (at.x - foot - lean * at.y) / (0.006 + 0.07 * max(at.y, 0.0));
    return exp(-square(off_axis)) * exp(-2.5 * max(at.y, 0.0));
}

void main() {
    vec3 looking = normalize(v_world - eye);
    vec2 at = vec2(atan(looking.x, -looking.z), looking.y);
    float height = max(at.y, 0.0);
    float cloud = smooth_noise(at * vec2(5.0, 22.0)) * 0.65 + smooth_noise(at * vec2(13.0, 50.0)) * 0.35;
    vec3 color = ZENITH + GLOW * exp(-height * 9.0) * (0.7 + 0.6 * cloud)
        + haze_color * exp(-height * 3.5) * cloud * 1.6;
    color += stars(at) * smoothstep(0.03, 0.2, height) * 1.5;
    color += BEAM * (searchlight(at, -0.14, -0.7) + searchlight(at, 0.14, 0.7)) * (0.6 + 0.8 * cloud);
    pixel = vec4(mix(haze_color, color, smoothstep(-0.03, 0.01, at.y)), 1.0);
}
