// A panel of round LEDs, one for each texel, with a faint glimmer in those that are off.
#include "fragment.glsl"

uniform sampler2D leds;

const float LED_RADIUS = 0.4;
const float BRIGHTNESS = 2.6;
const vec3 UNLIT = vec3(0.012, 0.005, 0.028);
const vec3 GLASS = vec3(0.003, 0.001, 0.008);

void main() {
    vec2 at = v_uv * vec2(textureSize(leds, 0));
    vec3 lit = to_light(texture(leds, v_uv).rgb);
    float soft = fwidth(at.x) * 0.9;
    float led = smoothstep(LED_RADIUS + soft, LED_RADIUS - soft, length(fract(at) - 0.5));
    pixel = vec4(GLASS + lit * 0.16 + (UNLIT + lit * BRIGHTNESS) * led, 1.0);
}
