// Bloom, exposure, vignette, tone map and dither.
#include "post/pass.glsl"

uniform sampler2D glow;
uniform vec3 exposure;
uniform vec4 vignette;  // colour, strength
uniform vec2 shake;
uniform vec2 size;  // in pixels

const float CONTRAST = 0.3;
const float WHITENING = 0.02;  // how fast a coloured light burns out to white

void main() {
    vec3 color = at(shake) * exposure + textureLod(glow, uv + shake, 0.0).rgb;
    vec2 outward = uv - 0.5;
    float corner = min(dot(outward, outward) * 2.0, 1.0);
    color = mix(color, vignette.rgb, min(vignette.a * corner * (0.6 + 0.9 * corner), 1.0));

    color = max(color, 0.0) + max(color.r + color.g + color.b - 2.0, 0.0) * WHITENING;
    // The tone map is linear in the darks and rolls off toward white. Gamma and a little contrast follow it.
    color = sqrt(color * inversesqrt(1.0 + color * color));
    color *= 1.0 - CONTRAST + color * (3.0 * CONTRAST - 2.0 * CONTRAST * color);

    float dither = fract(dot(uv * size, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(color + dither * (1.0 / 255.0), 1.0);
}
