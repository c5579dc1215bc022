// The zigzag web of a truss. The data holds its length in panels, and which way its first brace leans.
#include "tower/blueprint.glsl"

void main() {
    float along = v_uv.x * v_data.x;
    float zigzag = (abs(repeated(along, 2.0)) - 0.5) * v_data.y;
    float brace = abs(v_local.y - zigzag), size = fwidth(along) * 1.4;
    pixel = v_tint * saturate(0.5 + (0.05 - brace) / size);
}
