vec3 light_ramp_lighting(vec3 normal, sampler2D ramp, int domain, int shadows, float bias, float row,
                         vec3 light_direction, float light_shadow, float ctx_antialias, vec3 light_color,
                         float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    float facing = dot(ink_unit(normal), light_direction);
    facing = (shadows == 0 ? ink_shadowed(facing, shadow) : facing) + bias;
    vec3 shade = ink_ramp(ramp, domain == 0 ? facing : 0.5 * facing + 0.5, row, ctx_antialias);
    return light_color * shade * (shadows == 0 ? 1.0 : shadow);
}

void node_ramp_lighting(vec3 color, float gain, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = color * (ctx_ambient + gain * light_sum);
}
