void node_drawn_face(sampler2D map, vec3 centre, float radius, float mask, vec3 normal, float feather, bool has_map,
                     vec3 ctx_mesh_position, vec3 ctx_main_light_direction, vec3 ctx_object_right, vec3 ctx_object_up,
                     vec3 ctx_object_forward, float ctx_antialias, out vec3 out_normal, out float out_lit,
                     out float out_elsewhere) {
    vec3 on_head = (ctx_mesh_position - centre) / max(radius, 0.000001);
    float within = (1.0 - smoothstep(0.92, 1.0, max(abs(on_head.x), abs(on_head.y)))) * smoothstep(-0.25, 0.0, on_head.z);
    float share = within * (1.0 - smoothstep(1.3, 1.5, on_head.z)) * ink_saturate(mask) * step(0.000001, radius);
    vec3 toward = ctx_main_light_direction;
    vec3 level = ink_level(toward, ctx_object_up);
    float across = clamp(dot(level, ctx_object_right) < 0.0 ? -on_head.x : on_head.x, -0.992, 0.992);
    // The angle of the light at which this point falls into shadow.
    float last_lit = 1.5707963 + asin(clamp(across * (1.0 + 0.3 * on_head.y * on_head.y), -0.99, 0.99));
    if (has_map) {
        // Three rows, or the steps of its eight bits would show where a cheek is seen from the side.
        vec2 at = vec2(across, clamp(on_head.y, -0.96, 0.96)) * 0.5 + 0.5;
        vec2 apart = vec2(0.0013, 0.0065);
        float sum = host_texel(map, at - apart).g + host_texel(map, at).g + host_texel(map, at + apart).g;
        last_lit = radians(sum / 3.0 * 200.0 - 10.0);
    }
    vec3 unit = ink_unit(normal);
    float drawn = clamp(last_lit - acos(clamp(dot(level, ctx_object_forward), -1.0, 1.0)), -1.0, 1.0);
    float facing = mix(dot(unit, toward), drawn, share);
    out_normal = share > 0.0 ? ink_turned_to(unit, toward, facing) : unit;
    out_lit = ink_edge(0.0, facing, feather, ctx_antialias);
    out_elsewhere = 1.0 - share;
}
