vec3 light_shade_layers(vec3 color, vec3 normal, vec3 shade, float threshold, float feather, vec3 deep_shade,
                        float deep_threshold, float deep_feather, float deep_amount, bool tint, float bias,
                        vec3 light_direction, float light_shadow, float ctx_antialias, vec3 light_color,
                        float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    float facing = ink_shadowed(dot(ink_unit(normal), light_direction), shadow) + bias;
    float deep = (1.0 - ink_edge(deep_threshold, facing, deep_feather, ctx_antialias)) * ink_saturate(deep_amount);
    vec3 shaded = mix(shade, deep_shade, deep) * (tint ? color : ink_splat3(1.0));
    return light_color * mix(shaded, color, ink_edge(threshold, facing, feather, ctx_antialias));
}

void node_shade_layers(vec3 color, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = color * ctx_ambient + light_sum;
}
