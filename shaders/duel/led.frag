// A panel of round LEDs, one for each texel, with a faint glimmer in those that are off.
// The texture is a stack of pages. The data picks one each for the two lives, the round and the status.
#include "fragment.glsl"

uniform sampler2D leds;

const vec2 PANEL = vec2(105.0, 21.0);
const float SIDE_COLUMNS = 27.0, STATUS_ROWS = 10.0;
const float LED_RADIUS = 0.4;
const float BRIGHTNESS = 2.6;
const vec3 UNLIT = vec3(0.012, 0.005, 0.028);
const vec3 GLASS = vec3(0.003, 0.001, 0.008);

void main() {
    vec2 at = v_uv * PANEL;
    float middle = at.y < STATUS_ROWS ? v_data.w : v_data.z;
    float page = at.x < SIDE_COLUMNS ? v_data.x : at.x > PANEL.x - SIDE_COLUMNS ? v_data.y : middle;
    vec2 texel = clamp(at, vec2(0.5), PANEL - 0.5) + vec2(0.0, page * PANEL.y);
    vec3 lit = to_light(texelFetch(leds, ivec2(texel), 0).rgb);
    float soft = fwidth(at.x) * 0.9;
    float led = 1.0 - smoothstep(LED_RADIUS - soft, LED_RADIUS + soft, length(fract(at) - 0.5));
    pixel = vec4(GLASS + lit * 0.16 + (UNLIT + lit * BRIGHTNESS) * led, 1.0);
}
