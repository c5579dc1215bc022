// One cell of a row of letters and marks, in the tint. The data holds the cell and the number of cells.
#include "fragment.glsl"

uniform sampler2D stencil;

const float MARGIN = 0.02;  // keeps a stretched rule from picking up its neighbours

void main() {
    vec2 at = vec2((v_data.x + clamp(v_uv.x, MARGIN, 1.0 - MARGIN)) / v_data.y, v_uv.y);
    pixel = v_tint * textureLod(stencil, at, 0.0).a;
}
