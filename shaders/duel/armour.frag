// A fighter's plates, with a band of trim and a neon pinstripe along each edge that uv measures from.
// The tint is the trim's colour and the lamps' power; the data is a flash.
#include "fragment.glsl"
#include "shadow.glsl"
#include "duel/polish.glsl"

uniform vec3 neon;

const float TRIM_WIDTH = 0.036;
const float STRIPE_AT = 0.056;
const float STRIPE_HALF_WIDTH = 0.011;
const float STRIPE_GLOW = 2.6;

void main() {
    float inset = min(v_uv.x, v_uv.y);
    float trim = coverage(inset - TRIM_WIDTH);
    float stripe = line(inset - STRIPE_AT, STRIPE_HALF_WIDTH);
    vec3 color = mix(v_color.rgb, v_tint.rgb, trim);
    float metal = max(saturate(v_finish.y), trim);

    vec3 normal = normalize(v_normal);
    vec3 to_eye = normalize(eye - v_world);
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    float lit = unshadowed(v_world, normal);
    float key = saturate(dot(normal, normalize(key_position - v_world))) * lit;

    // The first lamp is the strike, or the column of light between strikes.
    vec3 to_lamp = lamp_places[0].xyz - v_world;
    float gap = length(to_lamp);
    vec3 lamp = lamp_colors[0].rgb * square(saturate(1.0 - gap / lamp_places[0].w)) * saturate(dot(normal, to_lamp) / gap);
    vec3 uplight = neon * saturate(0.35 - normal.y) * saturate(1.2 - v_world.y * 0.4);

    vec3 diffuse = key_color * key * 0.62 + sky_color + uplight;
    vec3 reflectance = mix(vec3(0.07 + 0.3 * square(grazing)) * v_finish.x, color, metal);
    vec3 mirrored = pit_reflection(reflect(-to_eye, normal)) * mix(0.5, 1.0, lit);
    vec3 rim = mix(neon, MAGENTA, step(0.0, -normal.x * v_world.x) * 0.75) * grazing * square(grazing) * 1.3;

    vec3 shaded = color * (diffuse * (1.0 - 0.72 * metal) + lamp) + reflectance * mirrored + rim;
    vec3 glow = color * max(v_finish.z, 0.0) * v_tint.a + neon * stripe * STRIPE_GLOW;
    pixel = vec4(shaded * saturate(v_color.a) * mix(0.45, 1.0, v_tint.a) + glow + v_data.rgb * (0.3 + grazing), 1.0);
}
