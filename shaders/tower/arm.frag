// The arm in its own finish. What has a negative glow is a lens, lit by the instance's data.
#include "surface.glsl"

void main() {
    pixel = vec4(v_finish.z < 0.0 ? v_data.rgb : shade(mesh_surface()), 1.0);
}
