vec3 light_blinn_phong(vec3 color, vec3 normal, vec3 specular, float shininess, vec3 light_direction, vec3 ctx_view,
                       vec3 light_color, float light_shadow, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    vec3 unit = ink_unit(normal);
    float facing = dot(unit, light_direction);
    float gloss = facing > 0.0 ? ink_power(min(dot(unit, ink_unit(light_direction + ctx_view)), 1.0), shininess) : 0.0;
    return light_color * shadow * (color * max(facing, 0.0) + specular * gloss);
}

void node_blinn_phong(vec3 color, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = color * ctx_ambient + light_sum;
}
