// Repeatable randomness, from 0 to 1.

float random(vec2 seed) {
    uvec2 bits = uvec2(ivec2(floor(seed * 64.0)));
    uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u;
    mixed = (mixed ^ (mixed >> 15u)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13u)) * 0x297a2d39u;
    return float(mixed >> 8u) / 16777216.0;
}

float smooth_noise(vec2 at) {
    vec2 cell = floor(at);
    vec2 share = smoothstep(0.0, 1.0, at - cell);
    return mix(
        mix(random(cell), random(cell + vec2(1.0, 0.0)), share.x),
        mix(random(cell + vec2(0.0, 1.0)), random(cell + 1.0), share.x),
        share.y
    );
}
