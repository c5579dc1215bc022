// Light soon gives out below the turf.

uniform float turf_height;

float daylight(vec3 world) {
    return square(smoothstep(-0.85, 0.3, world.y - turf_height));
}
