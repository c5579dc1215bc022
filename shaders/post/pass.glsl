// Inputs and helpers for every full-screen pass.

uniform sampler2D picture;
noperspective in vec2 uv;
out vec4 pixel;

vec3 at(vec2 offset) {
    return textureLod(picture, uv + offset, 0.0).rgb;
}

vec3 four_corners(vec2 centre, vec2 reach) {
    vec2 across = vec2(reach.x, -reach.y);
    return (textureLod(picture, centre + reach, 0.0).rgb + textureLod(picture, centre - reach, 0.0).rgb
        + textureLod(picture, centre + across, 0.0).rgb + textureLod(picture, centre - across, 0.0).rgb) * 0.25;
}
