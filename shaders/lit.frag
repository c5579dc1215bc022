// A mesh in its own finish. The instance's data is light added on top, for a flash.
#include "surface.glsl"

void main() {
    Surface surface = mesh_surface();
    surface.glow += v_data.rgb;
    pixel = vec4(shade(surface), 1.0);
}
