vec3 light_pbr_specular(vec3 color, vec3 normal, vec3 specular, float smoothness, vec3 light_color, float light_shadow,
                        vec3 ctx_view, vec3 light_direction, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    vec3 diffuse = color * (1.0 - max(specular.r, max(specular.g, specular.b)));
    return light_color * shadow *
           ink_brdf(diffuse, specular, 1.0 - ink_saturate(smoothness), ink_unit(normal), ctx_view, light_direction);
}

void node_pbr_specular(vec3 color, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = color * ctx_ambient + light_sum;
}
