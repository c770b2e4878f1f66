void node_matcap(sampler2D map, vec3 normal, bool has_map, vec3 ctx_camera_up, vec3 ctx_view, out vec3 out_color,
                 out vec2 out_uv) {
    vec3 right = ink_unit(cross(ctx_camera_up, ctx_view));
    vec3 unit = ink_unit(normal);
    vec2 on_ball = vec2(dot(unit, right), dot(unit, cross(ctx_view, right)));
    out_uv = on_ball * 0.495 + 0.5;
    out_color = ink_decode(ink_splat3(0.85 - 0.45 * length(on_ball - vec2(-0.3, 0.4))));
    if (has_map) {
        out_color = ink_decode(host_texture(map, out_uv).rgb);
    }
}
