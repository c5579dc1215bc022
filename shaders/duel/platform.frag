// A fighter's platform, with its insignia lit in the glass top. The tint is its neon, and which insignia it bears.
#include "surface.glsl"

uniform sampler2D insignia;

const float GLASS_RADIUS = 1.36;

void main() {
    Surface surface = mesh_surface();
    surface.color = mix(v_color.rgb, surface.color, saturate(v_finish.z));
    float radius = length(v_local.xz);
    float glass = coverage(radius - GLASS_RADIUS) * step(0.9, surface.normal.y);
    vec2 on_sign = clamp(v_local.xz * vec2(0.42, -0.42) + 0.5, 0.01, 0.99);
    vec2 mark = texture(insignia, vec2((on_sign.x + v_tint.a) * 0.5, on_sign.y), -1.5).rg;
    float lit = 0.012 + 0.45 * mark.r + 0.1 * mark.g + 0.22 * pow(radius / GLASS_RADIUS, 8.0);
    surface.glow += v_tint.rgb * (glass * (lit + line(radius - GLASS_RADIUS + 0.04, 0.018) * 3.0) + 0.004);
    surface.color *= 1.0 - 0.9 * glass;
    surface.gloss *= 1.0 - 0.6 * glass;
    pixel = vec4(shade(surface), 1.0);
}
