// What polished metal mirrors in the pit: the lamps overhead, a dark band of crowd, and the neon floor.
#include "stage.glsl"
#include "duel/colors.glsl"

const vec3 TO_SOFTBOX = vec3(-0.36, 0.66, 0.66);

vec3 pit_reflection(vec3 ray) {
    float softbox = smoothstep(0.6, 1.0, dot(ray, TO_SOFTBOX));
    float roof = smoothstep(-0.02, 0.3, ray.y);
    float horizon = square(saturate(1.0 - abs(ray.y + 0.55) * 2.4));
    float below = saturate(-ray.y);
    vec3 sides = (ray.x < 0.0 ? rim_left : rim_right) * smoothstep(0.55, 1.0, abs(ray.x));
    // A tall strip light to the front puts a streak on limbs that lean away from the lamps.
    float strip = square(square(saturate(1.0 - abs(ray.x + 0.15) * 2.2))) * saturate(ray.z + 0.6);
    return vec3(0.02, 0.012, 0.04) + vec3(0.4, 0.35, 0.42) * roof + key_color * square(softbox) * 1.7
        + vec3(1.0, 0.8, 0.85) * horizon * square(saturate(ray.z + 0.35)) + MAGENTA * 0.1 * below + sides * 0.3
        + key_color * strip * 0.5;
}
