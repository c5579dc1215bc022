// The high wall behind the stands: hexagonal panels between ribs, lit from below.
#include "fragment.glsl"
#include "random.glsl"
#include "duel/bowl.glsl"

const float FOOT = 5.2;
const float PANEL_WIDTH = 1.1;
const float RAIL_HEIGHT = 0.95;

void main() {
    float angle = bearing(v_world), up = v_world.y - FOOT, radius = length(v_world.xz);
    vec3 neon = bowl_neon(angle);
    float off_rib = abs(from_pillar(angle)) * radius / PIT_RADIUS;

    vec3 tile = hexagon(vec2(angle * radius, up) / PANEL_WIDTH);
    float panel = (0.5 + random(tile.yz)) * smoothstep(0.02, 0.05, tile.x);
    vec3 panels = neon * exp(-up * 0.45) * (0.004 + 0.012 * panel) + VIOLET * 0.008 * panel;
    float ribs = (line(off_rib, 0.035) * 0.3 + 0.03 * exp(-off_rib * 1.8)) * exp(-up * 0.22);
    float rail = line(up - RAIL_HEIGHT, 0.03) * 0.15;
    pixel = vec4(haze_color * 0.6 + panels + neon * (ribs + rail), 1.0);
}
