// The pit's neon, in linear light: SUN's on the left, MOON's on the right and magenta between.

const vec3 SUN_NEON = vec3(1.0, 0.3, 0.025);
const vec3 MOON_NEON = vec3(0.08, 0.4, 1.0);
const vec3 MAGENTA = vec3(1.0, 0.07, 0.6);
const vec3 VIOLET = vec3(0.3, 0.08, 1.0);

// `across` is -1 on SUN's side and 1 on MOON's.
vec3 side_neon(float across) {
    vec3 between = across < 0.0 ? MAGENTA : mix(MAGENTA, VIOLET, smoothstep(0.0, 0.5, across));
    return mix(between * 0.8, across < 0.0 ? SUN_NEON : MOON_NEON, smoothstep(0.2, 1.0, abs(across)));
}
