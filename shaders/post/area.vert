// One rectangle of the target, for a pass that redraws only some of it.

in vec4 in_area;  // two opposite corners, as shares of the target
noperspective out vec2 uv;

void main() {
    uv = mix(in_area.xy, in_area.zw, vec2(gl_VertexID % 2, gl_VertexID / 2));
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
