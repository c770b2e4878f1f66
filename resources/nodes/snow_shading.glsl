vec3 light_snow_shading(vec3 normal, vec3 color, sampler2D ramp, vec3 rim, float rim_power, vec3 light_direction,
                        float light_shadow, vec3 ctx_view, vec3 light_color, float ctx_antialias,
                        float cast_shadows, float ctx_level, vec3 ctx_normal, float cover) {
    float shadow = ink_cast(light_shadow, cast_shadows);
    vec3 unit = ink_unit(normal);
    float wrapped = 0.5 * ink_shadowed(dot(unit, light_direction), shadow) + 0.5;
    float width = host_width(wrapped);
    vec3 lit = vec3(0.0, 0.0, 0.0);
    if (cover > 0.0) {
        float glow = ink_power(1.0 - ink_saturate(dot(unit, ctx_view)), max(rim_power, 0.0)) * ink_off_floor(ctx_normal, ctx_level);
        // A high sun reads a whole field at the ramp's white end, so there its bumps shade it a little too.
        float hollow = ctx_level * smoothstep(0.0, 0.25, shadow) * clamp(dot(ctx_normal - unit, light_direction) * 1.6 + 0.05, 0.0, 0.5);
        lit = color * ink_ramp_over(ramp, wrapped, width, 0.0, ctx_antialias) * (1.0 - hollow * vec3(1.0, 0.72, 0.22)) + rim * glow;
    }
    return light_color * lit;
}

void node_snow_shading(vec3 under, float cover, vec3 color, vec3 ctx_ambient, vec3 light_sum, float ctx_level,
                       float ctx_warmth, vec4 ctx_trail, vec4 ctx_weather, out vec3 out_color) {
    // Room below white, in which a level's snow can show its form.
    float exposure = mix(1.0, 1.0 / (1.0 + ink_luminance(ctx_ambient)), ctx_level);
    vec3 snow = (color * ctx_ambient + light_sum) * exposure * mix(ink_splat3(1.0), vec3(0.5, 0.62, 0.86), ctx_trail.x);
    float wet = smoothstep(0.0, 0.1, ctx_warmth) * (1.0 - smoothstep(0.4, 0.6, ctx_warmth)) * ink_saturate(ctx_weather.x * 4.0);
    out_color = mix(under * (1.0 - 0.55 * wet), snow, ink_saturate(cover));
}
