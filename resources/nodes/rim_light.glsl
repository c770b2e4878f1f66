vec3 light_rim_light(vec3 normal, float width, float feather, float side, vec3 light_direction, vec3 ctx_view,
                     float ctx_antialias, vec3 light_color, float light_shadow, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    vec3 unit = ink_unit(normal);
    float toward = ink_saturate(dot(unit, light_direction) * sign(side) * 2.0 + 0.2);
    float reach = width * mix(1.0, toward, abs(side));
    float band = 1.0 - ink_soft_edge(0.0, abs(dot(unit, ctx_view)) - reach, feather, ctx_antialias);
    return light_color * (band * ink_saturate(reach * 20.0) * mix(1.0, shadow, max(side, 0.0)));
}

void node_rim_light(vec3 color, vec3 rim, float strength, float mask, vec3 light_sum, vec3 ctx_normal, float ctx_level,
                    out vec3 out_color) {
    out_color = color + rim * light_sum * (strength * mask * ink_off_floor(ctx_normal, ctx_level));
}
