vec3 light_pbr_metallic(vec3 color, vec3 normal, float metallic, float roughness, vec3 light_color, float light_shadow,
                        vec3 ctx_view, vec3 light_direction, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    float metal = ink_saturate(metallic);
    vec3 f0 = mix(ink_splat3(0.04), color, metal);
    return light_color * shadow *
           ink_brdf(color * (1.0 - metal), f0, ink_saturate(roughness), ink_unit(normal), ctx_view, light_direction);
}

void node_pbr_metallic(vec3 color, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = color * ctx_ambient + light_sum;
}
