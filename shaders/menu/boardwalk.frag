// Planks after rain, which run toward the booths and smear their light.
#include "surface.glsl"
#include "random.glsl"

uniform vec4 booths[3];  // colour, x

const vec2 PLANK = vec2(0.55, 4.0);
const vec3 WOOD = vec3(0.085, 0.045, 0.04);
const float BOOTH_FRONT = 1.0;

void main() {
    float lane = floor(v_world.x / PLANK.x);
    vec2 on_planks = v_world.xz / PLANK + vec2(0.0, random(vec2(lane, 0.0)));
    vec2 from_joint = (0.5 - abs(fract(on_planks) - 0.5)) * PLANK;
    float board = smoothstep(0.005, 0.03, min(from_joint.x, from_joint.y));
    float grain = smooth_noise(v_world.xz * vec2(22.0, 0.9) + lane * 7.0);
    float wet = smoothstep(0.25, 0.7, smooth_noise(v_world.xz * vec2(0.6, 0.9)));

    Surface surface = mesh_surface();
    surface.color = WOOD * (0.55 + 0.6 * random(floor(on_planks))) * (0.7 + 0.6 * grain) * mix(0.15, 1.0, board);
    surface.gloss = 0.3 * board;

    // Where the mirrored line of sight meets the booths' fronts.
    vec3 mirrored = reflect(normalize(v_world - eye), vec3(0.0, 1.0, 0.0));
    vec3 met = v_world + mirrored * (BOOTH_FRONT - v_world.z) / mirrored.z;
    for (int booth = 0; booth < 3; booth++) {
        float across = (met.x - booths[booth].w + (grain - 0.5) * 0.5) / 1.7;
        float shine = exp(-square(square(across))) * smoothstep(-0.1, 0.15, met.y) * exp(-met.y * 0.7);
        surface.glow += booths[booth].rgb * shine * board * (0.03 + 0.1 * wet) * (0.6 + 0.8 * grain);
    }
    pixel = vec4(shade(surface), 1.0);
}
