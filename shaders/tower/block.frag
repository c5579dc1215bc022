// A block: grain, a bevel and a bright edge.
// The tint holds how amber it is, its brightness, and how far its contrast is softened.
// The data holds its column, the load on it, a seed for its grain, and a flash.
#include "shadow.glsl"
#include "lamp.glsl"
#include "tower/blueprint.glsl"

uniform sampler2D grain;
uniform vec3 half_size;
uniform vec3 strain;  // the light that shows deep in the tower's gaps

// Each colour has its own shade, because blue shade on amber would turn it green.
const vec3 CYAN_SHADE = vec3(0.002, 0.022, 0.095), CYAN_LIT = vec3(0.05, 0.5, 0.85), CYAN_EDGE = vec3(0.3, 1.35, 2.0);
const vec3 AMBER_SHADE = vec3(0.2, 0.04, 0.002), AMBER_LIT = vec3(1.2, 0.37, 0.015), AMBER_EDGE = vec3(2.4, 1.25, 0.3);
const float EDGE_INSET = 0.045;
const float EDGE_WIDTH = 0.012;
const vec3 FILL_FROM = vec3(0.8, 0.45, 0.4);

float wood() {
    vec2 from_heart = v_local.xy + vec2(v_data.z - 0.5, 0.4 + 0.3 * v_data.z);
    float rings = length(from_heart) + 0.04 * sin(v_local.z * 1.7 + v_data.z * 40.0);
    return textureLod(grain, vec2(rings * 0.8, v_local.z * 0.08) + v_data.z * 7.0, 0.0).r;
}

void main() {
    float amber = v_tint.x, flash = v_data.w;
    vec3 gaps = half_size - abs(v_local);
    float border = to_border(gaps);
    float depth = half_size.z - max(abs(v_data.x + v_local.x), abs(v_local.z));
    float buried = smoothstep(0.03, 0.6, depth) * v_data.y;

    float key = saturate(dot(v_normal, normalize(key_position - v_world)) * 1.25) * unshadowed(v_world, v_normal);
    float lift = mix(0.85, 1.1, saturate(v_world.y * 0.16));
    float lit = (key * 1.25 + 0.26 * saturate(dot(v_normal, FILL_FROM))) * lift * (1.0 - 0.7 * buried) + flash;

    float figure = (0.5 + wood()) * v_tint.y;
    float pillow = mix(0.74, 1.0, smoothstep(0.03, 0.2, border)) * (1.0 + 0.8 * v_local.y);
    vec3 ink = mix(CYAN_LIT, AMBER_LIT, amber);
    vec3 face = mix(CYAN_SHADE, AMBER_SHADE, amber) + ink * (lit + 0.5 * first_lamp(v_world, v_normal).g);
    vec3 ember = strain * buried * (0.4 + 0.45 * v_normal.y - 0.2 * v_normal.x);
    face = mix(face, ember, saturate(2.5 * buried)) * figure * pillow;

    // The mark on each end is where the probe lands.
    float mark = step(gaps.z, 1e-3) * line(length(v_local.xy) - 0.08, 0.009);
    vec3 edge = mix(CYAN_EDGE, AMBER_EDGE, amber) * (0.3 + 1.1 * lit) * (1.0 - 0.9 * buried) + 1.6 * strain * buried;
    face = mix(face, edge, max(line(border - EDGE_INSET, EDGE_WIDTH), 0.4 * mark));
    // The last pixel before the silhouette fades to the dark behind it, which hides its stair steps.
    float too_fine = saturate(fwidth(border) * (1.0 / EDGE_INSET) - 0.6);
    face = mix(NAVY, face, max(smoothstep(0.0, EDGE_INSET * 0.85, border), too_fine));
    // Hard edges and shadows that race past would flicker, so a moving block is lit more evenly.
    vec3 softened = mix(CYAN_SHADE, AMBER_SHADE, amber) + ink * (0.19 + 0.2 * lit) * mix(1.0, figure, 0.5)
        + 0.42 * mix(CYAN_EDGE, AMBER_EDGE, amber) * line(border - EDGE_INSET, 0.6 * EDGE_WIDTH);
    face = mix(face, softened, v_tint.z * (1.0 - buried));
    pixel = vec4(face, 1.0);
}
