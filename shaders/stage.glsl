// The camera and the lights of the pass being drawn. cabinet/render/uniforms.py fills the block in this order.

const float PI = 3.14159265;
const float TAU = 2.0 * PI;
const int MOST_LAMPS = 4;

layout(std140) uniform Stage {
    mat4 world_to_screen;
    mat4 world_to_light;
    vec3 eye;
    float time;  // seconds; always 0 for the set. It wraps, unseen by any rate that is a multiple of 0.1
    vec3 camera_right;
    vec3 camera_up;
    vec3 key_position;
    float key_radius;
    vec3 key_color;
    float key_spill;
    vec3 sky_color;
    vec3 ground_color;
    vec3 rim_left;
    vec3 rim_right;
    vec3 haze_color;
    vec4 haze_range;  // start, density
    vec4 lamp_places[MOST_LAMPS];  // position, reach
    vec4 lamp_colors[MOST_LAMPS];
};

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float square(float value) {
    return value * value;
}

// Textures hold colours as written; the cabinet's gamma is 2.
vec3 to_light(vec3 color) {
    return color * color;
}

mat2 turned(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}
