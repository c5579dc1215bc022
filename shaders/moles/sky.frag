// Night over the fair: the last of the dusk, stars, a moon, thin cloud and far woods. Places are in grid units from
// the mound's crest.
#include "fragment.glsl"
#include "random.glsl"

uniform float reach;
uniform float headroom;

const vec3 ZENITH = vec3(0.002, 0.005, 0.04);
const vec3 DEEP_BLUE = vec3(0.005, 0.02, 0.14);
const vec3 DUSK = vec3(0.075, 0.04, 0.24);
const vec3 CLOUD = vec3(0.03, 0.05, 0.19);
const vec3 MOONLIGHT = vec3(1.0, 0.95, 0.75);
const vec3 HILLS = vec3(0.016, 0.018, 0.1);
const vec3 WOODS = vec3(0.005, 0.01, 0.04);
const float STAR_CELL = 26.0;
const float MOON_RADIUS = 21.0;

float billows(vec2 at) {
    return 0.6 * smooth_noise(at) + 0.28 * smooth_noise(at * 2.3) + 0.12 * smooth_noise(at * 5.1);
}

float stars(vec2 at) {
    vec2 cell = floor(at / STAR_CELL);
    vec2 offset = abs(at - (cell + 0.2 + 0.6 * vec2(random(cell), random(cell + 71.0))) * STAR_CELL);
    float size = pow(random(cell + 13.0), 7.0);
    float spikes = saturate(1.0 - (offset.x + offset.y) / 6.0) * saturate(1.0 - min(offset.x, offset.y));
    return saturate(0.75 + size - length(offset)) * (0.15 + 1.5 * size) + spikes * smoothstep(0.6, 1.0, size);
}

vec3 moon(vec2 at) {
    float from_centre = length(at);
    float crescent = coverage(max(from_centre - MOON_RADIUS, 0.88 * MOON_RADIUS - distance(at, vec2(-9.0, 6.0))));
    return MOONLIGHT * 1.5 * crescent + vec3(0.05, 0.08, 0.2) * exp(-from_centre / 45.0);
}

void main() {
    vec2 at = v_local.xy * reach;
    float height = (at.y + 40.0) / (headroom + 40.0);
    vec3 color = mix(mix(DUSK, DEEP_BLUE, smoothstep(0.0, 0.65, height)), ZENITH, smoothstep(0.4, 1.15, height));
    color += stars(at) * smoothstep(0.25, 0.7, height) + moon(at - vec2(-70.0, 0.62 * headroom));
    float cloud = smoothstep(0.52, 0.8, billows(at / vec2(260.0, 44.0) + 9.0));
    color = mix(color, mix(DUSK * 1.3, CLOUD, saturate(height * 1.3)), 0.55 * cloud);

    float downhill = at.y + min(square(at.x / 70.0), 110.0);
    color = mix(color, HILLS, coverage(downhill - 25.0 - 60.0 * smooth_noise(vec2(at.x / 210.0, 3.0))));
    color = mix(color, WOODS, coverage(downhill - 12.0 - 42.0 * billows(vec2(at.x / 30.0, 7.0))));
    pixel = vec4(color, 1.0);
}
