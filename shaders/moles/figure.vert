// Lights a creature or the mallet at its vertices. Their triangles are a few pixels wide, so this looks the same as
// lighting each pixel, and costs software GL far less. Only the highlight is left to highlight.glsl.
// The instance's data is the flash of a hit.
#include "vertex.glsl"
#include "moles/diffuse.glsl"
#include "moles/hole_shade.glsl"

#ifdef RIGGED
uniform mat4 bones[5];  // Bone in games/moles/world/creatures/model.py
#endif

const float WRAP = 0.3;
const float ROOT_SHADE = 0.8;
const float TIP_SHADE = 1.35;
const vec3 HIGHLIGHT_LIFT = vec3(-0.3, 1.2, -0.6);  // keeps highlights off the eyes
const float SHEEN = 0.05;

// What polish mirrors: sky over ground, and a softbox where the key light is.
vec3 mirrored(vec3 world, vec3 direction) {
    return mix(ground_color * 0.5, sky_color * 2.0, smoothstep(-0.2, 0.2, direction.y))
        + key_color * 1.6 * smoothstep(0.35, 0.95, dot(direction, normalize(key_position - world)));
}

void main() {
#ifdef RIGGED
    mat4 model = in_model * bones[int(in_finish.w + 0.5)];
#else
    mat4 model = in_model;
#endif
    vec3 world = (model * vec4(in_position, 1.0)).xyz;
    vec3 normal = normalize(turn_normal(model, in_normal));
    emit(world, normal);

    vec3 color = in_color.rgb;
#ifdef FUR
    color *= mix(ROOT_SHADE, TIP_SHADE, in_uv.y);
#endif
    float openness = in_color.a, gloss = in_finish.x, metal = in_finish.y;
    vec3 to_eye = normalize(eye - world);
    float keyed = facing_key(world, normal, WRAP);
    vec3 diffuse = key_color * keyed * mix(0.5, 1.0, openness) + ambient(world, normal) * openness;
    vec3 polish = mix(vec3(SHEEN * gloss), color, metal) * mirrored(world, reflect(-to_eye, normal));
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    vec3 rim = mix(rim_left, rim_right, smoothstep(-0.4, 0.4, dot(normal, camera_right))) * grazing * square(grazing)
        * saturate(normal.y + 0.6) * (0.16 + 0.4 * gloss + 0.7 * color);

    vec3 lit = color * (diffuse * (1.0 - 0.75 * metal) + in_finish.z) + (polish + rim) * openness;
    float shown = hole_shade(world);
    v_color = vec4((lit * in_tint.rgb + in_data.rgb) * shown, square(gloss) * gloss * 2.4 * keyed * shown);
    vec3 highlight = normalize(to_eye + normalize(key_position - world) + HIGHLIGHT_LIFT);
    v_normal = (normal - highlight) * (1.5 + 7.0 * square(gloss));
}
