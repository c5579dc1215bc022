// Crumbly soil, which darkens down the shaft.
#include "surface.glsl"
#include "moles/burrow.glsl"

uniform sampler2D soil;

const float GRAIN = 0.85;

void main() {
    vec3 crumbs = texture(soil, (v_world.xz - v_world.y * vec2(0.3, 1.1)) * GRAIN).rgb;
    Surface surface = mesh_surface();
    surface.color *= 0.55 + 0.9 * crumbs.r;
    surface.normal = normalize(surface.normal + 1.1 * vec3(crumbs.g - 0.5, 0.0, 0.5 - crumbs.b));
    pixel = vec4(shade(surface) * daylight(v_world), 1.0);
}
