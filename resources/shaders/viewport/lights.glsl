// The stage's lights. Each is a value of its own, host_light_N: an array with a variable index is slow on some drivers.

#define light_direction host_light.direction
#define light_color host_light.color
#define light_shadow host_light.shadow
#define ctx_main_light_direction host_light_0.direction
#define ctx_main_light_color host_light_0.color
#define ctx_main_light_shadow host_light_0.shadow
HostLight host_light_0 = HostLight(vec3(0.0), vec3(0.0), 1.0);

HostLight host_find_light(int index, int kind, vec3 position) {
    vec3 toward = u_light_place[index].xyz;
    float strength = 1.0;
    if (kind != DIRECTIONAL) {
        strength = host_falloff(distance(toward, position), u_light_place[index].w);
        toward = host_unit(toward - position, vec3(0.0, 1.0, 0.0));
    }
    if (kind == SPOT) strength *= smoothstep(u_light_cone[index].x, u_light_cone[index].y, -dot(toward, u_light_axis[index]));
    return HostLight(toward, u_light_color[index] * strength, 1.0);
}

// Four taps, spread over the pixel as well as the texel, so that a shadow's edge is smooth from afar too.
float host_shadow_taps(vec4 centre, vec4 step_x, vec4 step_y, float texel, float layer) {
    float lit = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 corner = vec2(tap & 1, tap >> 1) - 0.5;
        vec2 turned = 0.5 * corner + 0.25 * vec2(-corner.y, corner.x);
        vec4 clip = centre + step_x * turned.x + step_y * turned.y;
        vec3 at = clip.xyz / max(clip.w, 1e-9) * 0.5 + 0.5;
        lit += texture(u_shadow_maps, vec4(at.xy + corner * 1.3 * texel, layer, min(at.z, 1.0)));
    }
    return lit * 0.25;
}

// Its layers run from the finest cascade to the one that holds the whole scene.
HostLight host_cascaded_light(int index, vec3 position, vec3 normal, float layer, int cascades, bool displaced) {
    HostLight light = host_find_light(index, DIRECTIONAL, position);
    vec2 whole = (u_shadow_matrix[index] * vec4(position, 1.0)).xy;
    vec3 chosen = vec3(1.0, 0.0, 0.0);
    float finest = float(cascades);
    for (int cascade = cascades - 1; cascade >= 0; --cascade) {
        vec2 within = abs(whole * u_cascades[cascade].x + u_cascades[cascade].yz);
        bool holds = max(within.x, within.y) < 0.98;
        chosen = holds ? u_cascades[cascade] : chosen;
        finest = holds ? float(cascade) : finest;
    }
    vec3 across = vec3(0.0), down = vec3(0.0);
    #if ANTIALIAS
    across = dFdx(position) * 0.5;
    down = dFdy(position) * 0.5;
    #endif
    float texel = u_shadow_scale[index].x / chosen.x;
    vec4 zoom = vec4(chosen.xx, 1.0, 1.0);
    vec4 centre = u_shadow_matrix[index] * vec4(host_shadow_point(position, normal, light.direction, texel, 2.5, displaced), 1.0);
    light.shadow = host_shadow_taps(centre * zoom + vec4(chosen.yz, 0.0, 0.0), u_shadow_matrix[index] * vec4(across, 0.0) * zoom,
                                    u_shadow_matrix[index] * vec4(down, 0.0) * zoom, u_shadow_scale[index].y, layer + finest);
    return light;
}

HostLight host_shadowed_light(int index, int kind, vec3 position, vec3 normal, float layer, bool displaced) {
    HostLight light = host_find_light(index, kind, position);
    vec3 scale = u_shadow_scale[index];
    float texel = scale.x * (kind == DIRECTIONAL ? 1.0 : distance(position, u_light_place[index].xyz));
    position = host_shadow_point(position, normal, light.direction, texel, scale.z, displaced);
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
    light.shadow = host_shadow_taps(u_shadow_matrix[index] * vec4(position, 1.0), u_shadow_matrix[index] * vec4(across, 0.0),
                                    u_shadow_matrix[index] * vec4(down, 0.0), scale.y, layer);
    return light;
}
