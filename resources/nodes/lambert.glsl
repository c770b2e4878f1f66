vec3 light_lambert(vec3 normal, vec3 light_color, float light_shadow, vec3 light_direction, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    return light_color * (shadow * max(dot(ink_unit(normal), light_direction), 0.0));
}

void node_lambert(vec3 color, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = color * (ctx_ambient + light_sum);
}
