// Thin leaves and petals, lit alike on both sides and with no shine.
#include "moles/matte.glsl"

void main() {
    Surface surface = mesh_surface();
    surface.normal = normalize(v_normal);
    pixel = vec4(matte(surface), 1.0);
}
