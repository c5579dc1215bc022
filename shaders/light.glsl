// Lights a surface: key, ambient, lamps, rims, a studio's reflection, and haze.
#include "shadow.glsl"
#include "haze.glsl"

const float DIELECTRIC_REFLECTION = 0.045;
const float KEY_WRAP = 0.18;  // how far the key light creeps round the dark side
const float SOFTBOX_STRENGTH = 1.3;
const float STRIP_STRENGTH = 1.4;

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 color;
    float gloss;
    float metal;
    float openness;
    vec3 glow;
};

// Close to pow(cosine, sharpness), and far cheaper in software.
float lobe(float cosine, float sharpness) {
    float falloff = saturate(1.0 - (1.0 - cosine) * sharpness * 0.25);
    return square(square(falloff));
}

// What a mirror would show: sky over ground, a softbox where the key light is, and a strip light on each side.
vec3 studio(vec3 direction, vec3 to_key, float gloss) {
    float blur = mix(0.7, 0.07, gloss);
    float sideways = dot(direction, camera_right);
    return mix(ground_color, sky_color * 1.6, smoothstep(-blur, blur, direction.y))
        + key_color * SOFTBOX_STRENGTH * smoothstep(0.8 - blur, 0.9 + 0.5 * blur, dot(direction, to_key))
        + (sideways < 0.0 ? rim_left : rim_right) * STRIP_STRENGTH * smoothstep(0.72 - blur, 0.9 + blur, abs(sideways));
}

vec3 shade(Surface surface) {
    vec3 normal = surface.normal;
    vec3 to_eye = normalize(eye - surface.position);
    vec3 to_key = normalize(key_position - surface.position);
    vec3 mirrored = reflect(-to_eye, normal);
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    float gloss_squared = square(surface.gloss);
    float sharpness = 2.0 + 160.0 * square(gloss_squared);

    float lit = beam(surface.position);
#ifdef NO_SHADOWS
    vec3 key = key_color * lit;
#else
    vec3 key = key_color * lit * unshadowed(surface.position, normal);
#endif
    float facing_key = saturate((dot(normal, to_key) + KEY_WRAP) / (1.0 + KEY_WRAP));
    vec3 diffuse = key * facing_key * mix(0.55, 1.0, surface.openness)
        + mix(ground_color, sky_color, normal.y * 0.5 + 0.5) * surface.openness;
    vec3 highlights = key * facing_key * lobe(dot(mirrored, to_key), sharpness);

    for (int lamp = 0; lamp < MOST_LAMPS; lamp++) {
        vec3 offset = lamp_places[lamp].xyz - surface.position;
        float inverse_gap = inversesqrt(dot(offset, offset) + 1e-6);
        vec3 arriving = lamp_colors[lamp].rgb * square(saturate(1.0 - 1.0 / (inverse_gap * lamp_places[lamp].w)))
            * saturate(dot(normal, offset) * inverse_gap * 0.85 + 0.15);
        diffuse += arriving * surface.openness;
        highlights += arriving * lobe(dot(mirrored, offset) * inverse_gap, sharpness);
    }

    vec3 reflectance = mix(vec3(DIELECTRIC_REFLECTION), surface.color, surface.metal);
    reflectance = mix(reflectance, vec3(0.6), square(square(grazing)) * gloss_squared);
    vec3 reflected = studio(mirrored, to_key, surface.gloss) * surface.openness * lit
        + highlights * (0.6 + 0.16 * sharpness);

    // Rims outline a shape's sides and top; a floor seen at a glancing angle has none.
    float sideways = dot(normal, camera_right);
    vec3 rim = mix(rim_left, rim_right, smoothstep(-0.4, 0.4, sideways)) * grazing * square(grazing)
        * saturate(abs(sideways) * 1.6) * surface.openness;

    vec3 color = surface.color * diffuse * (1.0 - 0.8 * surface.metal) + reflectance * reflected
        + rim * (0.35 + 0.65 * surface.color) + surface.glow;
    return hazed(color, surface.position);
}
