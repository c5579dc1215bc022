// Darkens whatever is below the turf, inside a hole.

uniform float turf_height;

float hole_shade(vec3 world) {
    return square(smoothstep(-0.85, 0.3, world.y - turf_height));
}
