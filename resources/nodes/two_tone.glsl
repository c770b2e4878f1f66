void node_two_tone(vec3 bright, vec3 dark, float threshold, vec3 normal, vec3 ctx_main_light_direction,
                   float ctx_antialias, out vec3 out_color) {
    float facing = dot(ink_unit(normal), ctx_main_light_direction);
    out_color = mix(bright, dark, ink_edge(-threshold, -facing, 0.0, ctx_antialias));
}
