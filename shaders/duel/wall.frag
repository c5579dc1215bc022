// The wall of the pit: dark panels between pillars of neon, with an LED ribbon that names each side.
#include "fragment.glsl"
#include "duel/bowl.glsl"

uniform sampler2D ribbon;

const float RIBBON_MIDDLE = 0.72, RIBBON_HALF_HEIGHT = 0.27;
const vec3 PANEL = vec3(0.005, 0.002, 0.016);

void main() {
    float angle = bearing(v_world), height = v_world.y, off_pillar = abs(from_pillar(angle));
    vec3 neon = bowl_neon(angle);

    vec2 on_ribbon = vec2(fract(angle / BAY + 0.5), (height - RIBBON_MIDDLE) / RIBBON_HALF_HEIGHT * 0.5 + 0.5);
    vec2 names = texture(ribbon, on_ribbon).rg;
    vec2 at = on_ribbon * vec2(textureSize(ribbon, 0));
    float bay = floor(abs(angle) / BAY + 0.5);
    float chevrons = step(fract((floor(at.x) * sign(angle) - abs(floor(at.y) - 4.0)) / 8.0), 0.3) * 0.2;
    float message = bay < 0.5 ? 0.0 : mod(bay, 2.0) > 0.5 ? chevrons : angle < 0.0 ? names.r * 0.5 : names.g * 0.5;
    float screen = coverage(abs(height - RIBBON_MIDDLE) - RIBBON_HALF_HEIGHT) * coverage(0.26 - off_pillar);
    float led = 1.0 - smoothstep(0.25, 0.6, length(fract(at) - 0.5));

    float pillar = line(off_pillar, 0.035) * coverage(abs(height - 0.66) - 0.48);
    float rails = line(height - WALL_HEIGHT + 0.04, 0.02) * 1.5 + line(height - 0.07, 0.012) * 0.3;
    float wash = 0.06 * exp(-off_pillar * 4.5) + 0.03 * exp(-(WALL_HEIGHT - height) * 6.0);
    pixel = vec4(PANEL + neon * (mix(wash, led * (0.012 + 0.8 * message), screen) + pillar * 2.2 + rails), 1.0);
}
