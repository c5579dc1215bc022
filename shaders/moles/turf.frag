// The mossy ground between the blades of grass, cut open at each hole. Its vertices bring the light.
#include "fragment.glsl"

uniform sampler2D turf;
uniform vec2 apart;  // the middles of the mounds are at plus and minus this
uniform float spacing;
uniform float opening;

const vec3 MOSS = vec3(0.014, 0.085, 0.016);
const vec3 FRESH_MOSS = vec3(0.07, 0.25, 0.03);
const vec3 EARTH = vec3(0.035, 0.02, 0.008);

void main() {
    vec2 at = v_world.xz - apart * sign(dot(v_world.xz, apart));
    float from_hole = length(at - clamp(round(at / spacing), -1.0, 1.0) * spacing);
    float moss = textureLod(turf, v_world.xz * vec2(1.0, 0.4), 0.0).r;
    vec3 color = mix(EARTH, mix(MOSS, FRESH_MOSS, moss), smoothstep(0.2, 0.55, from_hole - opening));
    pixel = vec4(color * v_color.rgb, 1.0);
    if (from_hole < opening) discard;
}
