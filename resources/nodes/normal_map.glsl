void node_normal_map(sampler2D map, int convention, float strength, vec2 uv, vec2 tiling, vec2 offset, vec3 normal,
                     bool has_map, vec3 ctx_model_normal, vec3 ctx_tangent, vec3 ctx_bitangent, out vec3 out_normal) {
    vec3 tilt = ctx_model_normal;
    if (has_map) {
        tilt = host_texture(map, uv * tiling + offset).rgb * 2.0 - 1.0;
        tilt.y *= convention == 1 ? -1.0 : 1.0;
    }
    out_normal = ink_unit((ctx_tangent * tilt.x + ctx_bitangent * tilt.y) * strength + normal * max(tilt.z, 0.001));
}
