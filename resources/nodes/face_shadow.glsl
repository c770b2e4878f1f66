void node_face_shadow(sampler2D map, float feather, float bias, vec2 uv, bool has_map, vec3 ctx_main_light_direction,
                      vec3 ctx_object_up, vec3 ctx_normal, vec3 ctx_object_right, vec3 ctx_object_forward,
                      float ctx_antialias, out vec3 out_normal, out float out_mask) {
    vec3 toward = ctx_main_light_direction;
    vec3 level = ink_level(toward, ctx_object_up);
    float facing = dot(ink_level(ctx_normal, ctx_object_up), level);
    if (has_map) {
        vec2 at = dot(level, ctx_object_right) < 0.0 ? vec2(1.0 - uv.x, uv.y) : uv;
        facing = host_texture(map, at).r * 3.1415927 - acos(clamp(dot(level, ctx_object_forward), -1.0, 1.0));
    }
    facing = clamp(facing + bias, -1.0, 1.0);
    out_normal = ink_turned_to(ctx_normal, toward, facing);
    out_mask = ink_edge(0.0, facing, feather, ctx_antialias);
}
