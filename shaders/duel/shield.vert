// Bends a shield's cells into a bowl, runs a ripple through them, and flings off those that a hit has cost.
// The data is the share of cells left, the share before the hit, and the seconds since it.
#include "vertex.glsl"

const vec2 IMPACT = vec2(0.0, 0.6);  // IMPACT_HEIGHT in games/duel/world/shield.py
const vec2 CURVE = vec2(0.27, 0.14);
const float CELL_FILL = 0.93;
const float RIPPLE_SPEED = 4.6;
const float FLIGHT_SECONDS = 0.95;

void main() {
    float rank = in_color.r, since = in_data.z;
    vec2 jitter = in_color.gb - 0.5, centre = in_position.xy, away = centre - IMPACT;
    bool kept = rank < in_data.x;
    float flown = kept ? 0.0 : rank < in_data.y ? saturate(since / FLIGHT_SECONDS) : 1.0;

    float ripple = exp(-square((length(away) - since * RIPPLE_SPEED) * 2.6)) * exp(-since * 2.0);
    float scorch = exp(-dot(away, away) * 2.5 - since * 4.0);
    vec2 corner = in_uv * CELL_FILL * (1.0 - flown * flown);
    corner = turned(jitter.x * flown * 9.0) * corner * vec2(1.0, cos(jitter.y * flown * 14.0));
    vec2 flat_place = centre + corner;
    vec3 local = vec3(flat_place, -dot(CURVE, flat_place * flat_place) - ripple * 0.2 - scorch * 0.25);
    float thrown = 1.0 - square(1.0 - flown);
    local += vec3(away * 0.7 + jitter * 1.6, 0.9 + jitter.x * 3.0) * thrown - vec3(0.0, 1.7 * flown * flown, 0.0);
    emit((in_model * vec4(local, 1.0)).xyz, in_normal);

    float shimmer = square(square(0.5 + 0.5 * sin(centre.y * 1.6 - time * 1.8 + jitter.x * 2.0)));
    float heat = ripple * 1.6 + scorch * 2.0 + (kept ? 0.0 : 1.5 * (1.0 - flown));
    // Cells that lie between the viewer and the fighter are the faintest.
    float clear = mix(1.0, 0.22, smoothstep(-0.1, 0.85, normalize(in_model[0].xyz).z * centre.x));
    // The colour holds the distance from the cell's centre, the glass's brightness, the heat and the opacity.
    v_color = vec4(step(1e-3, length(in_uv)), 0.4 + 0.8 * shimmer + 0.5 * jitter.y, heat, clear);
}
