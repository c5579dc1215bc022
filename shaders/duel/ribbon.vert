// Stretches a ribbon of light between two points. In place of a matrix, an instance holds its start and how far
// along its tail is; its end and how far along its head is; then its half width, jaggedness, coil and bow.
// The data is the strike's age in ms, and last a seed.
#include "vertex.glsl"
#include "random.glsl"

const float REDRAW_MS = 150.0;
const float COILS = 3.5;
const float COIL_RATE = 0.004;  // radians a ms

float zigzag(float along, float seed) {
    return mix(random(vec2(floor(along), seed)), random(vec2(floor(along) + 1.0, seed)), fract(along)) - 0.5;
}

void main() {
    vec3 start = in_model[0].xyz, end = in_model[1].xyz;
    float tail = in_model[0].w, head = in_model[1].w, along = mix(tail, head, in_uv.x);
    float half_width = in_model[2].x, jagged = in_model[2].y, coil = in_model[2].z, bow = in_model[2].w;
    float seed = in_data.w * 31.0 + floor(in_data.x / REDRAW_MS);

    float arch = sin(PI * along), free = min(1.0, 2.5 * arch);
    float wander = jagged * (zigzag(along * 8.0, seed) * 1.5 + zigzag(along * 20.0, seed + 0.5) * 0.8)
        + coil * sin(along * COILS * TAU - in_data.x * COIL_RATE);
    vec3 sideways = normalize(cross(eye - start, end - start));
    float taper = tail > 0.0 ? in_uv.x : min(1.0, 0.3 + along * 5.0);
    vec3 spine = mix(start, end, along) + vec3(0.0, bow * arch, 0.0) + sideways * wander * free;
    emit(spine + sideways * (in_uv.y * 2.0 - 1.0) * half_width * taper, in_normal);
    v_local = vec3(along * distance(start, end), 0.0, 0.0);
}
