// Crumbly soil, already lit, which lies in layers down the shaft and darkens with depth.
#include "fragment.glsl"
#include "moles/hole_shade.glsl"

uniform sampler2D soil;

const float GRAIN = 0.75;
const float LAYERS = 4.0;

void main() {
    float crumbs = textureLod(soil, (v_world.xz - v_world.y * vec2(0.3, 1.1)) * GRAIN, 0.0).r;
    float layer = step(v_world.y, 0.04) * (abs(fract(v_world.y * LAYERS + crumbs * 0.5) - 0.5) - 0.25);
    pixel = vec4(v_color.rgb * (0.15 + 1.7 * crumbs + layer) * hole_shade(v_world), 1.0);
}
