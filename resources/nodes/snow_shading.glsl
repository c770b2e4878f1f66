vec3 light_snow_shading(vec3 normal, vec3 color, sampler2D ramp, vec3 rim, float rim_power, vec3 light_direction,
                        float light_shadow, vec3 ctx_view, vec3 light_color, float ctx_antialias,
                        float cast_shadows) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    vec3 unit = ink_unit(normal);
    float wrapped = 0.5 * ink_shadowed(dot(unit, light_direction), shadow) + 0.5;
    float glow = ink_power(1.0 - ink_saturate(dot(unit, ctx_view)), max(rim_power, 0.0));
    return light_color * (color * ink_ramp(ramp, wrapped, 0.0, ctx_antialias) + rim * glow);
}

void node_snow_shading(vec3 under, float cover, vec3 color, vec3 ctx_ambient, vec3 light_sum, out vec3 out_color) {
    out_color = mix(under, color * ctx_ambient + light_sum, ink_saturate(cover));
}
