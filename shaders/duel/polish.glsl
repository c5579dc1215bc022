// What polished metal mirrors in the pit: the lamps overhead, a dark band of crowd, and the neon floor.
#include "stage.glsl"
#include "duel/colors.glsl"

const vec3 SOFTBOX_WAY = vec3(-0.36, 0.66, 0.66);

vec3 pit_reflection(vec3 way) {
    float softbox = smoothstep(0.55, 0.95, dot(way, SOFTBOX_WAY));
    float roof = smoothstep(-0.12, 0.5, way.y);
    float horizon = square(saturate(1.0 - abs(way.y + 0.18) * 4.0));
    float below = saturate(-way.y);
    vec3 sides = (way.x < 0.0 ? rim_left : rim_right) * smoothstep(0.55, 1.0, abs(way.x));
    return vec3(0.035, 0.025, 0.06) + vec3(0.3, 0.26, 0.36) * roof + key_color * softbox
        + vec3(0.5, 0.36, 0.42) * horizon * saturate(way.z + 0.4) + MAGENTA * 0.26 * below + sides * 0.6;
}
