vec3 light_stepped_lighting(vec3 normal, float steps, vec3 light_color, float light_shadow, vec3 light_direction,
                            float ctx_antialias, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    return light_color * (shadow * ink_quantize(dot(ink_unit(normal), light_direction), steps, ctx_antialias));
}

void node_stepped_lighting(vec3 color, float gain, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = color * (ctx_ambient + gain * light_sum);
}
