// The glossy floor: hexagonal tiles, rings of neon, and a blurred mirror of every light above it.
// The instance's data is how far out the platforms stand, their radius, the mint's size, and their z.
#include "fragment.glsl"
#include "random.glsl"
#include "duel/bowl.glsl"

const float TILE = 0.92;
const float MINT_RADIUS = 1.5;
const float MINT_RING = 0.42, MINT_DIAL = 0.85, PLATFORM_RING = 0.48;  // These are offsets from an edge.
const float OUTER_RING = 8.0, OUTER_DASHES = 8.6;
const float INLAID_TILES = 0.07;
const vec3 GLASS = vec3(0.004, 0.002, 0.014);
const vec3 COLUMN = vec3(0.5, 0.2, 1.0);

vec3 mirrored_wall(vec3 from, vec3 ray) {
    vec2 level = normalize(ray.xz);
    float ahead = dot(from.xz, level);
    float run = sqrt(square(ahead) + square(PIT_RADIUS) - dot(from.xz, from.xz)) - ahead;
    vec3 hit = from + ray * run / length(ray.xz);
    float angle = bearing(hit), blur = 0.05 + 0.06 * run;
    float pillars = gaussian(from_pillar(angle), 0.07 + 0.035 * run) * exp(-hit.y * 0.75) * 1.3;
    float bands = gaussian(hit.y - 0.7, 0.25 + blur) * 0.3 + gaussian(hit.y - WALL_HEIGHT, blur) * 0.05 / blur;
    return bowl_neon(angle) * (pillars + bands + 0.02 * exp(-hit.y * 0.25)) + VIOLET * 0.045;
}

// Returns the floor's reflection of an upright light, smeared toward the viewer.
float mirrored_upright(vec3 from, vec3 ray, vec2 foot, float radius, float height) {
    vec2 level = normalize(ray.xz), offset = foot - from.xz;
    float ahead = dot(offset, level), aside = offset.x * level.y - offset.y * level.x;
    return gaussian(aside, radius + 0.05 * ahead) * smoothstep(0.0, 0.5, ahead) * exp(-abs(ahead) * ray.y / height);
}

float neon_ring(float gap, float half_width) {
    return line(gap, half_width) * 2.6 + 0.16 * exp(-abs(gap) * 5.0);
}

float dashes(float angle, float count, float share) {
    return coverage(abs(fract(angle * count / TAU) - 0.5) - share / 2.0);
}

void main() {
    vec2 at = v_world.xz;
    float side = sign(at.x), radius = length(at), angle = atan(abs(at.x), -at.y);
    vec2 stand = vec2(side * v_data.x, v_data.w), from_stand = at - stand;
    float off_platform = length(from_stand) - v_data.y, off_mint = radius - MINT_RADIUS * v_data.z;
    vec3 own = side_neon(side), neon = side_neon(at.x / max(radius, 3.0) * 1.7);

    vec3 tile = hexagon(at / TILE);
    float chance = random(tile.yz), groove = line(tile.x, 0.014), bevel = 1.0 - smoothstep(0.02, 0.07, tile.x);
    vec3 tilt = vec3(chance - 0.5, 0.0, random(tile.zy + 7.0) - 0.5) * 0.014;
    vec3 ray = reflect(normalize(v_world - eye), normalize(vec3(0.0, 1.0, 0.0) + tilt));
    vec3 mirrored = mirrored_wall(v_world, ray) * 0.3
        + COLUMN * mirrored_upright(v_world, ray, vec2(0.0), 0.55 * v_data.z, 1.6) * 0.6
        + own * mirrored_upright(v_world, ray, stand, v_data.y * 0.7, 0.55) * 0.75;
    vec3 spill = own * exp(-max(off_platform, 0.0) * 1.1) * 0.5 + MAGENTA * exp(-max(off_mint, 0.0) * 0.9) * 0.25;

    vec3 color = GLASS * (0.6 + 0.9 * chance) + mirrored * (0.75 + 0.4 * chance) * (1.0 - 0.75 * bevel);
    color += spill * (0.05 + 0.04 * chance) + groove * (spill * 1.0 + VIOLET * 0.09);
    color += neon * step(1.0 - INLAID_TILES, chance) * line(tile.x - 0.12, 0.01) * 0.22;

    float clear_of_platforms = smoothstep(0.5, 0.7, off_platform);
    color += MAGENTA * neon_ring(off_mint - MINT_RING, 0.018) * 0.8 * clear_of_platforms;
    color += neon * line(off_mint - MINT_DIAL, 0.07) * dashes(angle, 72.0, 0.22) * 1.1 * clear_of_platforms;
    float round_platform = atan(from_stand.y, abs(from_stand.x));
    color += own * line(off_platform - PLATFORM_RING, 0.02) * dashes(round_platform, 10.0, 0.8) * 1.5;
    color += MAGENTA * neon_ring(radius - OUTER_RING, 0.025) * 0.55;
    color += VIOLET * line(radius - OUTER_DASHES, 0.1) * dashes(angle, 64.0, 0.6) * 0.5;

    float contact = smoothstep(0.1, 0.42, off_platform) * smoothstep(-0.1, 0.25, off_mint);
    pixel = vec4(color * mix(0.2, 1.0, contact), 1.0);
}
