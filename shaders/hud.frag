// A box with round or cut corners and an edge, an arc, or a cell of the atlas. Colours are premultiplied.

uniform sampler2D atlas;

noperspective in vec2 v_offset;
noperspective in vec2 v_uv;
noperspective in vec4 v_fill;
flat in vec4 v_edge;
flat in vec4 v_outline;
flat in vec2 v_stroke;
flat in vec4 v_gains;
flat in vec2 v_contrast;
flat in vec3 v_wedge;
flat in float v_detail;

out vec4 pixel;

const float HALF_ROOT_TWO = 0.70710678;

void main() {
    float radius = v_outline.z;
    vec2 beyond = abs(v_offset) - v_outline.xy;
    float square = max(beyond.x, beyond.y);
    float rounded = max(square, length(max(beyond + radius, 0.0)) - radius - float(square < -radius) * 1e4);
    float cut = max(square, (beyond.x + beyond.y + radius) * HALF_ROOT_TWO);
    float gap = mix(rounded, cut, v_outline.w);

    float in_wedge = clamp(0.5 - dot(vec3(abs(v_offset.x), v_offset.y, 1.0), v_wedge), 0.0, 1.0);
    float cover = smoothstep(0.0, 1.0, 0.5 - gap * v_stroke.y) * in_wedge;
    vec4 edge = v_edge * clamp(min(0.5 + gap + v_stroke.x, v_stroke.x), 0.0, 1.0);
    vec4 fill = max(v_fill, 0.0);
    vec4 texel = textureLod(atlas, v_uv, v_detail);
    vec4 picture = texel * v_contrast.x + clamp(dot(texel, v_gains) + v_contrast.y, 0.0, 1.0);
    pixel = (edge + fill * (1.0 - edge.a)) * cover * picture;
}
