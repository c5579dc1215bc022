// Inputs and helpers for every full-screen pass.

uniform sampler2D picture;
noperspective in vec2 uv;
out vec4 pixel;

vec3 at(vec2 offset) {
    return textureLod(picture, uv + offset, 0.0).rgb;
}

vec3 four_corners(vec2 reach) {
    vec2 across = vec2(reach.x, -reach.y);
    return (at(reach) + at(-reach) + at(across) + at(-across)) * 0.25;
}
