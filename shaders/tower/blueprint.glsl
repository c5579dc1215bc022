// The blueprint's colours in linear light, and functions that draw its lines.
#include "fragment.glsl"

const vec3 NAVY = vec3(0.0006, 0.005, 0.026);
const vec3 BLUEPRINT = vec3(0.004, 0.042, 0.15);
const vec3 CYAN = vec3(0.06, 0.72, 1.0);
const vec3 ICE = vec3(0.72, 0.93, 1.0);

// The signed distance to the nearest multiple of `pitch`.
float repeated(float value, float pitch) {
    return (fract(value * (1.0 / pitch) + 0.5) - 0.5) * pitch;
}

// Draws a line every `pitch`, `pixels` wide. `pixel_size` is how much the value changes across a pixel.
float grid_lines(float value, float pitch, float pixel_size, float pixels) {
    return saturate(0.5 + 0.5 * pixels - abs(repeated(value, pitch)) / pixel_size);
}

// How far a point on a box's face is from that face's border, given how far it is from each pair of faces.
float to_border(vec3 gaps) {
    return max(min(gaps.x, gaps.y), min(max(gaps.x, gaps.y), gaps.z));
}
