// A hologram of a spectator: a bright outline over a body of scan lines that fades toward the seat.
#include "fragment.glsl"

uniform sampler2D figures;

const float SCAN_LINES = 13.0;  // to a unit of height

void main() {
    vec3 figure = textureLod(figures, v_uv, 0.0).rgb;
    float scan = abs(fract(v_world.y * SCAN_LINES - time * 0.5) - 0.5) * 2.0;
    float solid = saturate(v_color.a * 4.5);
    vec3 body = v_color.rgb * (figure.r * (0.05 + 0.22 * scan) + figure.g * 0.5) * solid;
    pixel = vec4(body + (v_color.rgb * 3.0 + 0.25) * figure.b, figure.r * 0.72 * solid);
}
