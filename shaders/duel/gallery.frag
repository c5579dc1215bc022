// The high wall behind the stands: ribs lit from below, and a banner for each side between them.
#include "fragment.glsl"
#include "random.glsl"
#include "duel/bowl.glsl"

uniform sampler2D insignia;

const float FOOT = 5.2;
const float BANNER_MIDDLE = 10.6;
const vec2 BANNER_HALF_SIZE = vec2(1.5, 2.4);

void main() {
    float angle = bearing(v_world), up = v_world.y - FOOT, radius = length(v_world.xz);
    vec3 neon = bowl_neon(angle);
    float off_rib = abs(from_pillar(angle)) * radius / PIT_RADIUS;

    vec3 tile = hexagon(vec2(angle * radius, up) / 1.1);
    float panels = (0.5 + random(tile.yz)) * smoothstep(0.02, 0.05, tile.x);
    vec3 color = haze_color * 0.6 + neon * exp(-up * 0.45) * (0.004 + 0.012 * panels) + VIOLET * 0.008 * panels;
    color += neon * (line(off_rib, 0.035) * 0.3 + 0.03 * exp(-off_rib * 1.8)) * exp(-up * 0.22);
    color += neon * line(up - 0.95, 0.03) * 0.15;

    vec2 on_banner = vec2((fract(angle / BAY + 0.5) - 0.5) * BAY * radius, v_world.y - BANNER_MIDDLE);
    vec2 beyond = abs(on_banner) - BANNER_HALF_SIZE;
    float outline = max(beyond.x, beyond.y + step(on_banner.y, 0.0) * abs(on_banner.x) * 0.5);
    vec2 on_sign = clamp(on_banner / BANNER_HALF_SIZE.x * 0.5 + 0.5, 0.01, 0.99);
    vec2 mark = texture(insignia, vec2((on_sign.x + step(0.0, angle)) * 0.5, on_sign.y)).rg;
    vec3 banner = side_neon(sign(angle)) * (0.025 + 0.8 * mark.r + 0.25 * mark.g + line(outline + 0.12, 0.02) * 0.7);
    pixel = vec4(mix(color, banner, coverage(outline) * step(BAY / 2.0, abs(angle))), 1.0);
}
