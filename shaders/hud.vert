// One quad of the HUD, in the pixels of an upright screen. cabinet/ui/quads.py defines the instance layout.

uniform mat4 pixels_to_screen;
uniform float atlas_side;

in vec2 in_corner;
in vec4 in_box;     // centre, half size
in vec4 in_texels;  // centre, half size
in vec4 in_start;
in vec4 in_end;
in vec4 in_edge;
in vec4 in_style;   // corner radius (negative for a picture), edge width, blur, whether corners are cut
                    // For the last three a letter has its field's range in texels, its edge's level, and its channel.
in vec2 in_turn;    // angle, sweep

noperspective out vec2 v_offset;
noperspective out vec2 v_uv;
noperspective out vec4 v_fill;
flat out vec4 v_edge;
flat out vec4 v_outline;  // half size, corner radius, whether corners are cut
flat out vec2 v_stroke;   // edge width, how fast cover falls across the outline
flat out vec4 v_gains;    // of a letter's channels: they and an offset turn its distance field into cover
flat out vec2 v_contrast; // how much of the atlas's own colour is kept, and that offset
flat out vec3 v_wedge;    // a line that bounds an arc's right half
flat out float v_detail;  // a shape asks for the atlas shrunk, which is read one texel at a time and not four

const float WHOLE_TURN = 6.28;
const float FAR = 1e4;

void main() {
    bool picture = in_style.x < 0.0;
    v_offset = in_corner * (in_box.zw + (picture ? 0.0 : in_style.z + 1.0));
    v_uv = (in_texels.xy + in_corner * in_texels.zw) / atlas_side;
    v_fill = mix(in_start, in_end, 0.5 + 0.5 * v_offset.y / max(in_box.w, 0.5));
    v_edge = in_edge;
    v_detail = picture ? -1.0 : 1.0;
    v_outline = picture ? vec4(FAR, FAR, 0.0, 0.0) : vec4(in_box.zw, in_style.xw);
    v_stroke = vec2(in_style.y, 1.0 / (1.0 + 2.0 * in_style.z));
    float gain = in_style.y * in_box.w / max(in_texels.w, 0.5);
    bool letter = picture && in_style.w > 0.0, field = letter && gain > 0.0;
    v_gains = letter ? vec4(equal(vec4(in_style.w), vec4(1.0, 2.0, 3.0, 4.0))) * (field ? gain : 1.0) : vec4(0.0);
    v_contrast = vec2(float(!letter), field ? 0.5 - gain * in_style.z : 0.0);
    v_wedge = in_turn.y < WHOLE_TURN ? vec3(cos(in_turn.y / 2.0), sin(in_turn.y / 2.0), 0.0) : vec3(0.0, 0.0, -FAR);

    mat2 turn = mat2(cos(in_turn.x), sin(in_turn.x), -sin(in_turn.x), cos(in_turn.x));
    gl_Position = pixels_to_screen * vec4(in_box.xy + turn * v_offset, 0.0, 1.0);
}
