// A lit fragment shader includes this first.
#include "fragment.glsl"
#include "light.glsl"

// The surface as the mesh and the instance's tint describe it.
Surface mesh_surface() {
    vec3 color = v_color.rgb * v_tint.rgb;
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    return Surface(v_world, normal, color, saturate(v_finish.x), saturate(v_finish.y), saturate(v_color.a),
        color * max(v_finish.z, 0.0));
}
