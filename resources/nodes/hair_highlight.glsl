vec3 light_hair_highlight(vec3 normal, float width, float shift, float feather, int strands, vec3 ctx_object_up,
                          vec3 ctx_bitangent, vec3 ctx_tangent, vec3 light_direction, vec3 ctx_view,
                          float ctx_antialias, float light_shadow, vec3 light_color, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    vec3 unit = ink_unit(normal);
    vec3 combed = strands == 0 ? ctx_object_up : (strands == 1 ? ctx_bitangent : ctx_tangent);
    vec3 strand = ink_unit(ink_unit(combed - unit * dot(combed, unit)) + unit * shift);
    vec3 halfway = ink_unit(light_direction + ctx_view);
    // The ring narrows to a point as it turns away from the light.
    float reach = width * smoothstep(0.35, 0.9, dot(unit, halfway));
    float ring = 1.0 - ink_soft_edge(0.0, abs(dot(strand, halfway)) - reach, feather * width * 2.0, ctx_antialias);
    float lit = ink_edge(0.05, ink_shadowed(dot(unit, light_direction), shadow), 0.1, 0.0);
    return light_color * (ring * lit * ink_saturate(reach * 100.0));
}

void node_hair_highlight(vec3 color, vec3 highlight, float strength, float mask, vec3 light_sum, out vec3 out_color) {
    out_color = color + highlight * light_sum * (strength * mask);
}
