// An eye painted on a card whose +x points away from the nose. The tint's alpha is which side it is on, and the
// instance's data is the gaze across and up, the blink, and whether it is dazed.
#include "fragment.glsl"
#include "moles/hole_shade.glsl"

uniform vec3 iris;
uniform float scowl;

const float RADIUS = 0.82;
const vec3 INK = vec3(0.012, 0.005, 0.004);
const vec3 WHITE = vec3(1.25, 1.2, 1.1);
const vec3 LID_SHADE = vec3(0.45, 0.42, 0.55);

float disc(vec2 at, vec2 centre, float radius) {
    return coverage(distance(at, centre) - radius);
}

vec3 looking(vec2 at, vec3 white) {
    vec2 centre = v_data.xy * mix(0.11, 0.3, scowl) + vec2(-0.09, -0.02 - 0.14 * scowl);
    float size = mix(0.72, 0.36, scowl);
    vec2 within = (at - centre) / size;
    vec3 color = iris * 1.5 * (1.0 - smoothstep(-0.9, 0.5, within.y)) + 0.06 * iris;
    color = mix(INK, color, smoothstep(0.5, 0.62, length(within)) * (1.0 - smoothstep(0.82, 1.0, length(within))));
    color = mix(white, color, disc(at, centre, size));
    // Both eyes catch the light from the same side.
    vec2 glint = vec2(-0.34 * v_tint.a, 0.38) * size;
    return color + 2.0 * disc(at, centre + glint, 0.31 * size) + disc(at, centre - glint * 1.15, 0.14 * size);
}

vec3 dazed(vec2 at, vec3 white) {
    float turns = length(at) * 2.6 - atan(at.y, at.x) / TAU + time * 3.0;
    return mix(white, INK, smoothstep(0.0, 0.5, cos(turns * TAU)));
}

void main() {
    vec2 at = v_local.xy;
    float blink = v_data.z;
    float lid = mix(1.0, -0.2, blink) - scowl * (0.72 - 0.62 * at.x) + 0.35 * blink * square(at.x);
    // A smile pushes the cheek up into the eye.
    float cheek = mix(-0.6 - 0.3 * square(at.x), -1.0, max(scowl, v_data.w));
    float lower_lid = mix(cheek, -0.26 + 0.35 * square(at.x), blink);
    float gap = max(length(at) - RADIUS, max(at.y - lid, lower_lid - at.y));

    vec3 white = mix(WHITE, LID_SHADE, smoothstep(0.1, 1.0, at.y + 0.3 * length(at)) * (1.0 - scowl));
    vec3 color = mix(looking(at, white), dazed(at, white), v_data.w);
    float lashes = 0.03 + 0.11 * saturate(at.y + 0.3 * at.x) + 0.05 * blink;
    color = mix(INK, color, coverage(gap + 0.005) * (1.0 - square(blink)));
    pixel = vec4(color * v_tint.rgb * hole_shade(v_world), 1.0) * coverage(gap - lashes);
}
