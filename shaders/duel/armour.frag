// A fighter's plates, with a band of trim and a neon pinstripe along each edge that uv measures from.
// The tint is the trim's colour and the lamps' power; the data is a flash, and how deep in shade it is.
#include "fragment.glsl"
#include "duel/reflection.glsl"

uniform vec3 neon;

in vec3 v_to_eye;
in vec3 v_diffuse;

const float TRIM_WIDTH = 0.036;
const float STRIPE_AT = 0.056;
const float STRIPE_HALF_WIDTH = 0.011;
const float STRIPE_GLOW = 2.6;
const vec3 FACET_LIGHT = vec3(-0.7, 0.7, 0.0);

void main() {
    float inset = min(v_uv.x, v_uv.y);
    float trim = coverage(inset - TRIM_WIDTH);
    float stripe = line(inset - STRIPE_AT, STRIPE_HALF_WIDTH);
    vec3 color = mix(v_color.rgb, v_tint.rgb, trim);
    float metal = max(saturate(v_finish.y), trim);

    vec3 normal = normalize(v_normal);
    float grazing = 1.0 - saturate(dot(normal, v_to_eye));
    vec3 mirrored = pit_reflection(reflect(-v_to_eye, normal));
    // Metal is richest in colour where it mirrors least.
    vec3 tinge = color * mix(color, vec3(1.0), saturate(mirrored.g * 1.3));
    vec3 reflectance = mix(vec3(0.07 + 0.3 * square(grazing)) * v_finish.x, tinge, metal);
    vec3 rim = mix(neon, MAGENTA + VIOLET, step(0.0, normal.x * v_to_eye.x) * 0.6) * square(square(grazing)) * 1.1;

    vec3 shaded = color * v_diffuse * (1.0 - 0.84 * (metal - v_finish.y)) + reflectance * mirrored + rim;
    // What glows is cut like a gem: each facet is as bright as it leans toward the key light.
    float facet = 0.55 + 1.3 * smoothstep(-0.25, 0.25, dot(normal, FACET_LIGHT));
    vec3 glow = (neon + 0.22 * facet * v_color.rgb * v_tint.a) * max(v_finish.z, 0.0) * facet
        + neon * stripe * STRIPE_GLOW;
    vec3 lit = shaded * saturate(v_color.a) * mix(0.7, 1.0, v_tint.a);
    // Shade takes most from the highlights, which are what flicker when a body moves fast.
    lit /= 1.0 + v_data.a * 3.0 * max(lit.r, lit.b);
    pixel = vec4(lit + glow / (1.0 + 2.5 * v_data.a) + v_data.rgb * (0.3 + grazing), 1.0);
}
