// The key light's beam and its shadows.
#include "stage.glsl"

uniform sampler2DShadow shadow_map;

const float SHADOW_LIFT = 0.006;      // along the normal, as a share of the beam's radius
const float SHADOW_SOFTNESS = 0.004;  // as a share of the map
const float GOLDEN_ANGLE = 2.39996;

// x and y run from -1 to 1 across the beam.
vec3 in_beam(vec3 world) {
    vec4 seen = world_to_light * vec4(world, 1.0);
    return seen.xyz / max(seen.w, 1e-4);
}

float beam(vec3 world) {
    return mix(1.0, key_spill, smoothstep(0.55, 1.0, length(in_beam(world).xy)));
}

// Returns 1 in the open and 0 in full shadow.
float unshadowed(vec3 world, vec3 normal) {
    vec3 seen = in_beam(world + normal * (SHADOW_LIFT * key_radius));
    vec3 at = seen * 0.5 + 0.5;
#if SHADOW_TAPS == 1
    float open = texture(shadow_map, at);
#else
    float open = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; tap++) {
        float angle = float(tap) * GOLDEN_ANGLE;
        float reach = sqrt((float(tap) + 0.5) / 16.0) * SHADOW_SOFTNESS;
        open += texture(shadow_map, at + vec3(cos(angle), sin(angle), 0.0) * reach) / float(SHADOW_TAPS);
    }
#endif
    vec3 out_from_middle = abs(seen);
    return max(open, step(1.0, max(out_from_middle.x, max(out_from_middle.y, out_from_middle.z))));
}
