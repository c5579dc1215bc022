// The arm: enamel that keeps its own hue in the shade, with a hard highlight and a cyan rim.
// What has a negative glow is a lens, lit by the instance's data.
#include "shadow.glsl"
#include "tower/blueprint.glsl"

const vec3 FILL_FROM = vec3(0.2, 0.75, 0.63);
const vec3 RIM_FROM = vec3(0.75, 0.45, -0.48);

void main() {
    vec3 normal = normalize(v_normal), color = v_color.rgb;
    vec3 to_eye = normalize(eye - v_world), to_key = normalize(key_position - v_world);
    float gloss = v_finish.x, metal = v_finish.y, glow = v_finish.z;
    float open = unshadowed(v_world, normal);
    float lit = 1.1 * open * saturate(dot(normal, to_key)) + 0.4 * square(saturate(dot(normal, FILL_FROM)));

    vec3 mirrored = reflect(-to_eye, normal);
    float highlight = smoothstep(0.84, 0.96, dot(mirrored, to_key)) * open;
    float horizon = smoothstep(-0.15, 0.1, mirrored.y) * (1.0 - 0.7 * saturate(mirrored.y));
    float rim = smoothstep(0.35, 0.85, dot(normal, RIM_FROM));

    vec3 shade = color * (0.07 + 0.2 * color);
    vec3 enamel = shade + color * mix(lit, 1.5 * horizon, metal) + ICE * highlight * gloss * 1.6 + CYAN * rim * 0.6;
    pixel = vec4(glow < 0.0 ? v_data.rgb : enamel + color * glow, 1.0);
}
