// Crumbly soil, which lies in layers down the shaft and darkens with depth.
#include "moles/matte.glsl"
#include "moles/burrow.glsl"

uniform sampler2D soil;

const float GRAIN = 0.75;
const float BUMP = 1.5;
const float LAYERS = 26.0;

void main() {
    vec3 crumbs = texture(soil, (v_world.xz - v_world.y * vec2(0.3, 1.1)) * GRAIN).rgb;
    float layer = smoothstep(0.08, 0.0, v_world.y) * sin(v_world.y * LAYERS + crumbs.r * 5.0);
    Surface surface = mesh_surface();
    surface.color *= (0.4 + 1.2 * crumbs.r + 0.3 * layer) * surface.openness;
    surface.normal = normalize(surface.normal + BUMP * vec3(crumbs.g - 0.5, 0.0, 0.5 - crumbs.b));
    pixel = vec4(matte(surface) * daylight(v_world), 1.0);
}
