// A coin of two metals: the sun in gold on red enamel at +z, and the moon in silver on indigo at -z.
// It has its own fixed lights, so that it looks the same in the pit and in the menu.
#include "fragment.glsl"

uniform sampler2D face_maps;
flat in mat3 v_axes;

const vec3 GOLD = vec3(1.3, 0.66, 0.1), RED_ENAMEL = vec3(0.52, 0.04, 0.008);
const vec3 SILVER = vec3(0.48, 0.76, 1.25), BLUE_ENAMEL = vec3(0.022, 0.035, 0.5);
const vec3 FLASH = vec3(1.3, 0.8, 1.5);
const float FIELD_RADIUS = 0.83;  // as in games/duel/world/coin_model.py
const float REEDS = 60.0;
const vec3 TO_LAMP = vec3(-0.48, 0.62, 0.62), TO_BOUNCE = vec3(0.85, -0.52, -0.05);

float studio_light(vec3 ray) {
    float lamp = dot(ray, TO_LAMP);
    return 0.12 + 0.85 * smoothstep(-0.25, 0.7, lamp) + 1.5 * smoothstep(0.8, 0.99, lamp)
        + 0.9 * smoothstep(0.45, 1.0, dot(ray, TO_BOUNCE));
}

void main() {
    bool sun = v_local.z > 0.0;
    vec2 mirror = vec2(sun ? 1.0 : -1.0, 1.0), on_face = v_local.xy * mirror;
    float radius = length(on_face), edge = 1.0 - abs(v_normal.z);
    float rim = saturate((radius - FIELD_RADIUS) * 60.0);
    vec4 die = texture(face_maps, vec2(on_face.x * 0.247 + (sun ? 0.25 : 0.75), on_face.y * 0.494 + 0.5), -0.5);

    // The face is a little domed, so that light sweeps across it as it rocks.
    vec2 relief = (die.rg - 0.5) * 2.6 * mirror + v_local.xy * 0.24;
    vec2 reeding = vec2(-v_local.y, v_local.x) * (abs(fract(v_uv.x * REEDS) - 0.5) * 3.2 - 0.8);
    vec3 normal = normalize(v_axes * (v_normal + vec3(mix(relief, reeding, edge), 0.0)));
    float shine = studio_light(2.0 * normal.z * normal - vec3(0.0, 0.0, 1.0));
    // The rim was turned on a lathe, so it throws two bright spokes. Its very edge takes the glow behind it.
    shine *= 1.0 - 1.1 * on_face.x * on_face.y * rim;
    shine = max(shine, 0.55 * saturate((radius - 0.96) * 30.0) * (1.0 - edge));

    vec3 metal = sun ? GOLD : SILVER;
    vec3 enamel = (sun ? RED_ENAMEL : BLUE_ENAMEL) * (0.4 + shine) * die.a;

    float across_glint = dot(on_face, vec2(0.8, -0.6)) - mix(-1.4, 1.4, v_data.y);
    float glint = square(saturate(1.0 - abs(across_glint) * 4.0)) * mix(0.2, 1.1, die.b);
    vec3 color = mix(enamel, metal * shine + square(shine) * 0.07, die.b) + (metal * 0.7 + 0.3) * glint;
    pixel = vec4(color * (v_tint.x + 3.0 * v_data.x) + FLASH * square(v_data.x), 1.0);
}
