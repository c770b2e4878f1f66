vec3 light_sparkle(vec3 light_color, float light_shadow, vec3 ctx_normal, vec3 light_direction, float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    return light_color * mix(0.3, 1.0, shadow * ink_saturate(dot(ctx_normal, light_direction) * 4.0));
}

void node_sparkle(vec3 color, float mask, vec3 glint, float strength, float density, float size, vec3 position,
                  vec3 ctx_view, vec3 ctx_main_light_direction, vec3 light_sum,
                  vec3 ctx_position, vec3 ctx_rest_position, vec3 ctx_object_right, vec3 ctx_object_up,
                  vec3 ctx_object_forward, out vec3 out_color) {
    // Follows an offset, which would otherwise stretch the grains on the sides of a cap.
    vec3 lift = ctx_position - ctx_rest_position;
    lift = vec3(dot(lift, ctx_object_right), dot(lift, ctx_object_up), dot(lift, ctx_object_forward));
    vec3 at = ink_skew((position + lift) * density);
    // Each grain lies wholly inside its cell, and all fade out before they get small enough to shimmer.
    float blur = max(length(vec3(host_width(at.x), host_width(at.y), host_width(at.z))) * 0.5, 0.0001);
    float shine = strength * ink_saturate(mask) * (1.0 - smoothstep(0.35, 0.7, blur));
    if (shine != 0.0) {
        vec4 dice = ink_random(floor(at));
        vec3 centre = 0.5 + (dice.xyz - 0.5) * (1.0 - 2.0 * size);
        float grain = ink_saturate((size * (0.5 + 0.5 * dice.w) - length(fract(at) - centre)) / blur);
        vec3 facet = ink_unit(dice.wxy - 0.5);
        shine *= grain * smoothstep(0.75, 1.0, sin(dot(facet, ctx_view + ctx_main_light_direction) * 9.0 + dice.z * 6.2831853));
    }
    out_color = color + glint * light_sum * shine;
}
