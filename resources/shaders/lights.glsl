// The stage's lights and the depth maps, for a stage that runs a graph.

const int DIRECTIONAL = 0, POINT = 1, SPOT = 2;

// xyz is toward a directional light, or another's position; w is its range.
uniform vec4 u_light_place[LIGHT_SLOTS];
uniform vec3 u_light_color[LIGHT_SLOTS];
// A spot's axis, and the cosines at which it starts and ends.
uniform vec3 u_light_axis[LIGHT_SLOTS];
uniform vec2 u_light_cone[LIGHT_SLOTS];

vec3 light_directions[LIGHT_SLOTS], light_colors[LIGHT_SLOTS];
float light_shadows[LIGHT_SLOTS];

void find_light(int index, int kind, vec3 position) {
    vec3 toward = u_light_place[index].xyz;
    float strength = 1.0;
    if (kind != DIRECTIONAL) {
        toward -= position;
        strength = max(1.0 - length(toward) / u_light_place[index].w, 0.0);
        strength *= strength;
        toward = unit_or(toward, vec3(0.0, 1.0, 0.0));
    }
    if (kind == SPOT) strength *= smoothstep(u_light_cone[index].x, u_light_cone[index].y, -dot(toward, u_light_axis[index]));
    light_directions[index] = toward;
    light_colors[index] = u_light_color[index] * strength;
    light_shadows[index] = 1.0;
}

#if SHADOWS
uniform sampler2DArrayShadow u_shadow_maps;
// For a point light, that of its first face.
uniform mat4 u_shadow_matrix[LIGHT_SLOTS];
// A texel's size in metres (for each metre from a lamp), and in the map; and the scene's radius.
uniform vec3 u_shadow_scale[LIGHT_SLOTS];

void find_shadow(int index, int kind, float layer, vec3 position, vec3 normal) {
    vec3 scale = u_shadow_scale[index];
    float texel = scale.x * (kind == DIRECTIONAL ? 1.0 : distance(position, u_light_place[index].xyz));
    // Toward the terminator a smooth-shaded mesh's own facets shade each other, so it looks from further out.
    float grazing = 1.0 - abs(dot(normal, light_directions[index]));
    position += normal * (2.0 * texel + 0.016 * scale.z * grazing * grazing) + light_directions[index] * texel;
#if DISPLACED
    // The normal knows nothing of the slopes that the offset made.
    position += light_directions[index] * (0.025 * scale.z);
#endif
    // Taps are spread over the pixel as well as the texel, so that a shadow's edge is smooth from afar too.
    vec3 across = vec3(0.0), down = vec3(0.0);
#if ANTIALIAS
    across = dFdx(position);
    down = dFdy(position);
#endif
    if (kind == POINT) {
        // Each face's camera is the first's with the axes turned round.
        vec3 away = position - u_light_place[index].xyz, size = abs(away);
        int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        away = axis == 0 ? away : axis == 1 ? away.yzx : away.zxy;
        layer += float(2 * axis) + (away.x < 0.0 ? 1.0 : 0.0);
        position = u_light_place[index].xyz + vec3(abs(away.x), away.yz);
        across = down = vec3(0.0);
    }
    vec4 centre = u_shadow_matrix[index] * vec4(position, 1.0);
    vec4 step_x = u_shadow_matrix[index] * vec4(across, 0.0), step_y = u_shadow_matrix[index] * vec4(down, 0.0);
    float lit = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 corner = vec2(tap & 1, tap >> 1) - 0.5;
        vec2 turned = 0.5 * corner + 0.25 * vec2(-corner.y, corner.x);
        vec4 clip = centre + step_x * turned.x + step_y * turned.y;
        vec3 at = clip.xyz / max(clip.w, 1e-9) * 0.5 + 0.5;
        lit += texture(u_shadow_maps, vec4(at.xy + corner * 1.3 * scale.y, layer, min(at.z, 1.0)));
    }
    light_shadows[index] = lit * 0.25;
}
#endif

#if SHELTER
uniform sampler2DArrayShadow u_shelter_maps;
uniform mat4 u_shelter_matrix;
uniform vec3 u_snowfall;
// A texel's size in metres and in the map, and the layer.
uniform vec3 u_shelter_scale;

float open_sky_at(vec3 position, vec3 normal) {
    const int TAPS = 12;
    const float RADIUS = 4.0;
    // Far enough out that a slope does not shelter itself from the disc of taps.
    float slope = length(cross(normal, u_snowfall));
    position += normal * (u_shelter_scale.x * (1.0 + (RADIUS + 1.0) * slope));
    vec3 at = (u_shelter_matrix * vec4(position, 1.0)).xyz * 0.5 + 0.5;
    float open = 0.0;
    for (int tap = 0; tap < TAPS; ++tap) {
        float angle = float(tap) * 2.3999632;
        vec2 shift = vec2(cos(angle), sin(angle)) * (RADIUS * sqrt((float(tap) + 0.5) / float(TAPS)));
        open += texture(u_shelter_maps, vec4(at.xy + shift * u_shelter_scale.y, u_shelter_scale.z, min(at.z, 1.0)));
    }
    return open / float(TAPS);
}
#endif
