// One lock of fur. Light wraps far round it, its tip is paler than its root, and rim light shines through it.
#include "fragment.glsl"
#include "moles/burrow.glsl"

uniform sampler2D lock;

const float WRAP = 0.35;
const float ROOT_SHADE = 0.8;
const float TIP_SHADE = 1.35;

void main() {
    vec3 normal = normalize(v_normal);
    vec3 color = v_color.rgb * v_tint.rgb * mix(ROOT_SHADE, TIP_SHADE, v_uv.y);
    float openness = saturate(v_color.a);
    float facing_key = saturate((dot(normal, normalize(key_position - v_world)) + WRAP) / (1.0 + WRAP));
    vec3 arriving = key_color * facing_key * mix(0.5, 1.0, openness)
        + mix(ground_color, sky_color, normal.y * 0.5 + 0.5) * openness;

    float grazing = 1.0 - saturate(dot(normal, cross(camera_right, camera_up)));
    vec3 rim = mix(rim_left, rim_right, smoothstep(-0.4, 0.4, dot(normal, camera_right))) * grazing * square(grazing)
        * saturate(normal.y + 0.6) * openness * v_tint.rgb;

    vec3 lit = color * (arriving + v_finish.z) + rim * (0.16 + 0.7 * color) + v_data.rgb;
    pixel = vec4(lit * daylight(v_world), 1.0) * texture(lock, v_uv).r;
}
