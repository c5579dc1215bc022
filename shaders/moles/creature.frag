// A creature's solid parts. The instance's data is the flash of a hit.
#include "surface.glsl"
#include "moles/burrow.glsl"

void main() {
    pixel = vec4((shade(mesh_surface()) + v_data.rgb) * daylight(v_world), 1.0);
}
