// Inputs and helpers for every fragment shader in a scene.
#include "stage.glsl"

in vec3 v_world;
in vec3 v_local;   // the mesh's own space
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_color;   // colour, openness
in vec3 v_finish;  // gloss, metal, glow
flat in vec4 v_tint;
flat in vec4 v_data;

out vec4 pixel;

// How much of this pixel lies where a signed distance is negative.
float coverage(float gap) {
    return saturate(0.5 - gap / max(fwidth(gap), 1e-6));
}

// An anti-aliased line where a signed distance is 0. One that is thinner than a pixel fades, and does not break up.
float line(float gap, float half_width) {
    float pixel_width = max(fwidth(gap), 1e-6);
    return saturate(0.5 + (max(half_width, 0.5 * pixel_width) - abs(gap)) / pixel_width)
        * min(1.0, 2.0 * half_width / pixel_width);
}
