void node_snow_cover(vec3 direction, float amount, float thickness, float shelter, float softness, float breakup,
                     float scale, float lumps, vec3 normal, vec3 ctx_local_position, float ctx_open_sky,
                     vec3 ctx_smooth_normal, float ctx_antialias, vec3 ctx_object_right, vec3 ctx_object_up,
                     vec3 ctx_object_forward, out float out_cover, out vec3 out_normal, out vec3 out_offset) {
    vec3 up = dot(direction, direction) > 0.000000000001 ? normalize(direction) : vec3(0.0, 1.0, 0.0);
    vec4 cloud = ink_fractal(ctx_local_position * scale, 2.0, 0.4);
    float fallen = max(amount, 0.0) * mix(1.0, ctx_open_sky, ink_saturate(shelter));
    // Above zero where snow lies. The shape comes only from what split vertices share, so it cannot tear.
    float level = dot(ctx_smooth_normal, up);
    float margin = level - 1.0 + fallen * (1.0 + 0.5 * breakup) - breakup * cloud.w;
    float inward = ink_saturate(margin / (0.4 + softness));
    float dome = inward * (2.0 - inward);
    float depth = max(thickness, 0.0) * smoothstep(0.0, 0.7, amount);
    out_offset = ink_unit(up + 0.7 * ctx_smooth_normal) * (depth * dome * (1.0 + lumps * (cloud.w - 0.5)));

    // Deep snow buries the surface's own detail; at its thin edge the normal map decides.
    vec3 surface = ink_unit(normal);
    float deep = ink_saturate(depth * 40.0);
    float lying = margin + (dot(surface, up) - level) * (1.0 - deep * clamp(margin * 12.0, 0.65, 1.0));
    out_cover = ink_soft_edge(0.5 * softness + 0.002, lying, softness, ctx_antialias) * ink_saturate(fallen * 50.0);

    // The cap's slope: uphill at its rim, which the noise bends, and the lumps on top.
    vec3 noise_slope = ctx_object_right * cloud.x + ctx_object_up * cloud.y + ctx_object_forward * cloud.z;
    vec3 uphill = ink_unit(up - ctx_smooth_normal * level - noise_slope * breakup);
    vec3 slope = uphill * ((1.0 - inward) * min(depth * 14.0, 1.2)) + noise_slope * (lumps * (0.3 + depth * scale));
    out_normal = ink_bump(ink_unit(mix(surface, ctx_smooth_normal, deep)), slope);
}
