// A coin of two metals: the sun in gold on red enamel at +z, and the moon in silver on indigo at -z.
// It carries its own studio with it, so that it gleams the same in the pit and in the menu.
#include "fragment.glsl"

uniform sampler2D dies;
flat in mat3 v_axes;

const vec3 GOLD = vec3(1.2, 0.62, 0.1), SILVER = vec3(0.44, 0.7, 1.15);
const vec3 RED_ENAMEL = vec3(0.42, 0.035, 0.008), BLUE_ENAMEL = vec3(0.02, 0.03, 0.42);
const vec3 VEILED_METAL = vec3(0.8, 0.5, 1.0), VEILED_ENAMEL = vec3(0.2, 0.02, 0.3);
const vec4 BLANK_DIE = vec4(0.5, 0.5, 0.0, 0.0);
const float FIELD_RADIUS = 0.83;
const float BEAD_RING = 0.775, BEAD_RADIUS = 0.024, BEADS = 44.0;
const float REEDS = 56.0, ENGRAVED_RAYS = 24.0;
const vec3 LAMP_WAY = vec3(-0.48, 0.62, 0.62);

// How bright the studio is in a direction, with z toward the viewer.
float studio_light(vec3 way) {
    float lamp = dot(way, LAMP_WAY);
    float bounce = smoothstep(0.6, 1.0, dot(way, vec3(0.66, -0.7, 0.27)));
    return 0.08 + 0.8 * smoothstep(-0.2, 0.65, lamp) + 1.3 * smoothstep(0.8, 0.98, lamp) + 0.8 * bounce;
}

void main() {
    bool sun = v_local.z > 0.0;
    vec2 on_face = vec2(sun ? v_local.x : -v_local.x, v_local.y);
    float radius = length(on_face), angle = atan(on_face.y, on_face.x);
    vec2 outward = on_face / max(radius, 1e-4);
    vec4 die = texture(dies, vec2(on_face.x * 0.25 + (sun ? 0.25 : 0.75), on_face.y * 0.5 + 0.5), -0.5);
    float veil = v_data.z;
    die = mix(die, BLANK_DIE, veil);

    vec2 in_bead = vec2((fract(angle * BEADS / TAU) - 0.5) * TAU / BEADS * BEAD_RING, radius - BEAD_RING);
    float bead = saturate((BEAD_RADIUS - length(in_bead)) / max(fwidth(radius), 0.004) + 0.5);
    float field = coverage(radius - FIELD_RADIUS);
    float enamel = field * (1.0 - max(die.b, bead));

    // The face is a little domed, so that light sweeps across it as it rocks.
    vec2 lean = ((die.rg - 0.5) * 2.6 + on_face * 0.3) * field;
    float edge = smoothstep(0.97, 0.995, radius);
    lean += vec2(-outward.y, outward.x) * sin(angle * REEDS) * 0.8 * edge;
    vec3 normal = normalize(v_axes * (normalize(v_normal) + vec3(sun ? lean.x : -lean.x, lean.y, 0.0)));

    vec3 to_eye = normalize(eye - v_world);
    vec3 right = normalize(cross(camera_up, to_eye));
    vec3 mirrored = reflect(-to_eye, normal) * mat3(right, cross(to_eye, right), to_eye);
    // The outermost edge takes the light of whatever glows behind it.
    float shine = max(studio_light(mirrored), 0.7 * smoothstep(0.96, 0.99, radius) * saturate(2.0 * abs(v_normal.z)));
    float turned_rim = 1.0 + 0.55 * sin(2.0 * angle + 3.4 + 3.0 * mirrored.x) * (1.0 - field) * (1.0 - edge);
    vec3 metal = mix(sun ? GOLD : SILVER, VEILED_METAL, veil);
    vec3 bright = metal * shine * turned_rim * 1.25 + square(shine) * 0.07;

    float engraving = 1.0 + 0.2 * sin(angle * ENGRAVED_RAYS) * smoothstep(0.2, 0.6, radius);
    float shade = (1.0 - 0.95 * die.a) * (1.0 - 0.7 * smoothstep(0.55, FIELD_RADIUS, radius));
    vec3 dark = mix(sun ? RED_ENAMEL : BLUE_ENAMEL, VEILED_ENAMEL, veil) * (0.35 + shine) * engraving * shade;
    float whirl = square(square(0.5 + 0.5 * sin(angle * 3.0 + radius * 9.0 - time * 12.0)));
    dark += VEILED_METAL * veil * (whirl * 0.7 + 0.5 * (1.0 - radius)) * (1.0 - radius);

    float across_glint = dot(on_face, vec2(0.8, -0.6)) - mix(-1.4, 1.4, v_data.y);
    float glint = square(saturate(1.0 - abs(across_glint) * 4.0)) * mix(1.3, 0.25, enamel);
    vec3 color = mix(bright, dark, enamel) + (metal * 0.7 + 0.3) * glint;
    pixel = vec4(color * v_tint.x + vec3(1.6, 1.1, 1.8) * v_data.x, 1.0);
}
