// Light soon gives out below the turf, which is the plane y = 0 unless a draw says otherwise.

uniform float turf_height;

float daylight(vec3 world) {
    return square(smoothstep(-0.85, 0.3, world.y - turf_height));
}
