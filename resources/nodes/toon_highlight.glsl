vec3 light_toon_highlight(vec3 normal, float size, float feather, vec3 light_direction, vec3 ctx_view,
                          float ctx_antialias, vec3 light_color, float light_shadow, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    vec3 unit = ink_unit(normal);
    float off_centre = length(unit - ink_unit(light_direction + ctx_view));
    float spot = (1.0 - ink_soft_edge(size, off_centre, feather * size * 2.0, ctx_antialias)) * step(0.0001, size);
    return light_color * (spot * ink_edge(0.05, ink_shadowed(dot(unit, light_direction), shadow), 0.1, 0.0));
}

void node_toon_highlight(vec3 color, vec3 highlight, float strength, float mask, vec3 light_sum, out vec3 out_color) {
    out_color = color + highlight * light_sum * (strength * mask);
}
