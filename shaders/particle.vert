// Works out where a particle is from its birth and its age. cabinet/gfx/particles.py lays the instance out.
#include "vertex.glsl"

const float SPRITES = 8.0;
const float FADE_OUT_FROM = 0.55;

void main() {
    vec3 origin = in_model[0].xyz, launch = in_model[1].xyz;
    float age = in_model[0].w, life = max(in_model[1].w, 1e-6);
    float gravity = in_model[3].x, drag = max(in_model[3].y, 0.05), streak = in_model[3].z, lowest = in_model[3].w;
    float sprite = in_data.x, solid = in_data.y, fade_in = in_data.z;
    float spent = age / life;

    // Drag draws the launch velocity toward the terminal one.
    vec3 terminal = vec3(0.0, -gravity / drag, 0.0);
    float left = exp(-drag * age);
    vec3 centre = origin + terminal * age + (launch - terminal) * (1.0 - left) / drag;
    vec3 velocity = terminal + (launch - terminal) * left;
    centre.y = max(centre.y, lowest);

    float radius = spent < 1.0 ? mix(in_model[2].x, in_model[2].y, spent) : 0.0;
    vec2 corner = turned(in_model[2].z + in_model[2].w * age) * in_position.xy * radius;
    vec2 smear = vec2(dot(velocity, camera_right), dot(velocity, camera_up)) * streak;
    corner += smear * dot(corner, smear) / max(radius * length(smear), 1e-6);
    emit(centre + camera_right * corner.x + camera_up * corner.y, in_normal);

    float strength = in_tint.a * saturate(spent / max(fade_in, 1e-6) + step(fade_in, 0.0))
        * (1.0 - smoothstep(FADE_OUT_FROM, 1.0, spent));
    v_tint = vec4(in_tint.rgb, solid) * strength;
    v_uv = vec2((sprite + in_uv.x) / SPRITES, in_uv.y);
}
