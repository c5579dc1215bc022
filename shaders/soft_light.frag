// A soft light of the HUD, added to the scene's glow. That is in linear light, where the HUD's colours are not.

uniform sampler2D atlas;

noperspective in vec2 v_uv;
noperspective in vec4 v_fill;

out vec4 pixel;

const float BACKGROUND = 0.2;  // on a picture this bright, it adds as much as it would if drawn on top

void main() {
    vec3 light = v_fill.rgb * textureLod(atlas, v_uv, -1.0).rgb;
    pixel = vec4(light * (light + 2.0 * BACKGROUND), 0.0);
}
