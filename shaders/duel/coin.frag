// A coin of two metals: the sun in gold on red enamel at +z, and the moon in silver on indigo at -z.
// It carries its own studio with it, so that it gleams the same in the pit and in the menu.
#include "fragment.glsl"

uniform sampler2D dies;
flat in mat3 v_axes;

const vec3 GOLD = vec3(1.0, 0.56, 0.12), SILVER = vec3(0.56, 0.74, 1.0);
const vec3 RED_ENAMEL = vec3(0.42, 0.035, 0.008), BLUE_ENAMEL = vec3(0.025, 0.035, 0.4);
const float FIELD_RADIUS = 0.83;
const float BEAD_RING = 0.775, BEAD_RADIUS = 0.024, BEADS = 44.0;
const float REEDS = 56.0, ENGRAVED_RAYS = 24.0;
const vec3 LAMP_WAY = vec3(-0.48, 0.62, 0.62);

// How bright the studio is in a direction, with z toward the viewer.
float studio_light(vec3 way) {
    float lamp = dot(way, LAMP_WAY);
    float bounce = smoothstep(0.6, 1.0, dot(way, vec3(0.66, -0.7, 0.27)));
    return 0.07 + 0.62 * smoothstep(-0.1, 0.75, lamp) + 1.5 * smoothstep(0.8, 0.98, lamp) + 0.55 * bounce;
}

void main() {
    bool sun = v_local.z > 0.0;
    vec2 on_face = vec2(sun ? v_local.x : -v_local.x, v_local.y);
    float radius = length(on_face), angle = atan(on_face.y, on_face.x);
    vec2 outward = on_face / max(radius, 1e-4);
    vec4 die = texture(dies, vec2(on_face.x * 0.25 + (sun ? 0.25 : 0.75), on_face.y * 0.5 + 0.5), -0.5);

    vec2 in_bead = vec2((fract(angle * BEADS / TAU) - 0.5) * TAU / BEADS * BEAD_RING, radius - BEAD_RING);
    float bead = saturate((BEAD_RADIUS - length(in_bead)) / max(fwidth(radius), 0.004) + 0.5);
    float field = coverage(radius - FIELD_RADIUS);
    float enamel = field * (1.0 - max(die.b, bead));

    // The face is a little domed, so that light sweeps across it as it rocks.
    vec2 lean = ((die.rg - 0.5) * 2.0 + on_face * 0.22) * field;
    float edge = smoothstep(0.97, 0.995, radius);
    lean += vec2(-outward.y, outward.x) * sin(angle * REEDS) * 0.8 * edge;
    vec3 normal = normalize(v_axes * (normalize(v_normal) + vec3(sun ? lean.x : -lean.x, lean.y, 0.0)));

    vec3 to_eye = normalize(eye - v_world);
    vec3 right = normalize(cross(camera_up, to_eye));
    vec3 mirrored = reflect(-to_eye, normal) * mat3(right, cross(to_eye, right), to_eye);
    float shine = studio_light(mirrored);
    float turned_rim = 1.0 + 0.55 * sin(2.0 * angle + 3.4 + 3.0 * mirrored.x) * (1.0 - field) * (1.0 - edge);
    vec3 metal = sun ? GOLD : SILVER;
    vec3 bright = metal * shine * turned_rim * 1.25 + square(shine) * 0.07;

    float engraving = 1.0 + 0.2 * sin(angle * ENGRAVED_RAYS) * smoothstep(0.2, 0.6, radius);
    float shade = (1.0 - 0.95 * die.a) * (1.0 - 0.7 * smoothstep(0.55, FIELD_RADIUS, radius));
    vec3 dark = (sun ? RED_ENAMEL : BLUE_ENAMEL) * (0.35 + shine) * engraving * shade + metal * 0.012;

    float across_glint = dot(on_face, vec2(0.8, -0.6)) - mix(-1.4, 1.4, v_data.y);
    float glint = square(saturate(1.0 - abs(across_glint) * 4.0)) * mix(1.3, 0.25, enamel);
    vec3 color = mix(bright, dark, enamel) + (metal * 0.7 + 0.3) * glint;
    pixel = vec4(color * v_tint.x + vec3(1.6, 1.1, 1.8) * v_data.x, 1.0);
}
