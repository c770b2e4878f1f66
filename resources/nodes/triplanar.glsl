void node_triplanar(sampler2D map, int usage, float scale, float sharpness, vec3 position, vec3 empty, bool has_map,
                    vec3 ctx_normal, vec3 ctx_object_right, vec3 ctx_object_up, vec3 ctx_object_forward,
                    out vec3 out_color) {
    vec3 texel = ink_encode(empty);
    if (has_map) {
        vec3 at = position * scale;
        vec3 side = abs(vec3(dot(ctx_normal, ctx_object_right), dot(ctx_normal, ctx_object_up),
                             dot(ctx_normal, ctx_object_forward)));
        side = pow(max(side, 0.0001), ink_splat3(clamp(sharpness, 1.0, 64.0)));
        texel = host_texture(map, at.zy).rgb * side.x + host_texture(map, at.xz).rgb * side.y +
                host_texture(map, at.xy).rgb * side.z;
        texel /= side.x + side.y + side.z;
    }
    out_color = usage == 0 ? ink_decode(texel) : texel;
}
