// A block: grain, a bevel and a bright edge. Data: its column, how much is stacked on it, its cut of the log, a flash.
#include "shadow.glsl"
#include "tower/inks.glsl"

uniform sampler2D grain;
uniform vec3 half_size;
uniform vec3 strain;  // the light that shows deep in the tower's gaps

const float EDGE_INSET = 0.042;
const float EDGE_WIDTH = 0.011;
const vec3 FILL_FROM = vec3(0.8, 0.25, 0.55);

float wood() {
    vec2 from_heart = v_local.xy + vec2(v_data.z - 0.5, 0.45 + 0.3 * v_data.z);
    float rings = length(from_heart) + 0.035 * sin(v_local.z * 1.7 + v_data.z * 40.0);
    return texture(grain, vec2(rings * 0.9, v_local.z * 0.08) + v_data.z * 7.0).r;
}

// The mark on each end, where the probe lands.
float centre_mark(vec3 gaps) {
    return step(gaps.z, 1e-3) * line(length(v_local.xy) - 0.085, 0.009);
}

void main() {
    vec3 normal = v_normal, color = v_tint.rgb, gaps = half_size - abs(v_local);
    float border = to_border(gaps);
    float depth = half_size.z - max(abs(v_data.x + v_local.x), abs(v_local.z));
    float buried = smoothstep(0.04, 0.55, depth) * v_data.y;

    vec3 to_key = normalize(key_position - v_world);
    float lit = saturate(dot(normal, to_key) * 1.2) * unshadowed(v_world, normal);
    float fill = saturate(dot(normal, FILL_FROM));
    float near_floor = mix(0.45, 1.0, saturate(v_world.y * 0.22));
    vec3 arriving = key_color * lit + (sky_color * (0.7 + 0.3 * normal.y) + rim_right * fill * 0.16) * (1.0 - 0.8 * buried);
    vec3 to_lamp = lamp_places[0].xyz - v_world;
    float lamp_gap = length(to_lamp);
    arriving += lamp_colors[0].rgb * square(saturate(1.0 - lamp_gap / lamp_places[0].w)) * saturate(dot(normal, to_lamp) / lamp_gap);

    float figure = 0.6 + 0.8 * wood();
    float pillow = mix(0.7, 1.0, smoothstep(0.0, 0.22, border)) * (1.0 + 0.55 * v_local.y);
    vec3 face = color * figure * pillow * (arriving * near_floor + v_data.w * 1.6) + strain * buried * figure;

    vec3 edge = (color * 1.5 + 0.22 * ICE) * (0.55 + 1.1 * lit + 2.5 * v_data.w) * (1.0 - 0.6 * buried);
    face = mix(face, edge, max(line(border - EDGE_INSET, EDGE_WIDTH), 0.45 * centre_mark(gaps)));
    pixel = vec4(mix(NAVY + strain * 0.5 * v_data.y, face, smoothstep(0.0, EDGE_INSET * 0.8, border)), 1.0);
}
