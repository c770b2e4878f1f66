// On a prop, the mesh itself is lifted.
void snow_cover_prop(vec3 up, float amount, float thickness, float open, float softness, float breakup, float scale,
                     float lumps, vec3 normal, vec3 position, vec3 smooth_normal, float antialias, vec3 right,
                     vec3 above, vec3 forward, float grip, out float cover, out vec3 facing, out vec3 offset) {
    // The shape comes only from what split vertices share, so it cannot tear.
    float level = dot(smooth_normal, up);
    // The grip was found for snow that falls from the model's own top. It drifts in under the tier above.
    float upright = ink_saturate(dot(up, above) * 4.0 - 2.8);
    float tier = max(grip, 0.0) * upright * ink_saturate(level * 8.0);
    float fallen = amount * max(open, ink_saturate(tier * 5.0));
    vec3 surface = ink_unit(normal);
    // Above zero where snow lies.
    float margin = mix(level, 1.0, tier) + 2.5 * upright * min(grip + 1.0, 0.0) - 1.0 + fallen * (1.0 + 0.5 * breakup);
    // Well outside the snow, no noise could bring any.
    vec4 cloud = vec4(0.0, 0.0, 0.0, 0.5);
    if (margin + max(dot(surface, up) - level, 0.0) > -0.2 * breakup) {
        cloud = ink_fractal(position * scale, 2.0, 0.4);
    }
    margin -= breakup * cloud.w;
    float inward = ink_saturate(margin / (0.4 + softness));
    float dome = inward * (2.0 - inward);
    float depth = thickness * smoothstep(0.0, 0.7, amount);
    offset = ink_unit(up + 0.7 * smooth_normal) * (depth * clamp(1.0 + grip, 0.2, 1.0) * dome * (1.0 + lumps * (cloud.w - 0.5)));

    // Deep snow buries the surface's own detail; at its thin edge the normal map decides.
    float deep = ink_saturate(depth * 40.0);
    float lying = margin + (dot(surface, up) - level) * (1.0 - deep * clamp(margin * 12.0, 0.65, 1.0));
    cover = ink_soft_edge(0.5 * softness + 0.002, lying, softness, antialias) * ink_saturate(fallen * 50.0);

    // The cap's slope: uphill at its rim, which the noise bends, and the lumps on top.
    vec3 noise_slope = right * cloud.x + above * cloud.y + forward * cloud.z;
    vec3 uphill = ink_unit(up - smooth_normal * level - noise_slope * breakup);
    vec3 slope = uphill * ((1.0 - inward) * min(depth * 14.0, 1.2)) + noise_slope * (lumps * (0.3 + depth * scale));
    facing = ink_bump(ink_unit(mix(surface, smooth_normal, deep)), slope);
}

// In a level, the mesh has caps that grow out of it, and other faces are only whitened. `wind` blows toward them.
void snow_cover_level(vec3 wind, float amount, float thickness, float open, float left, float softness, float breakup, float scale,
                      float lumps, vec3 normal, vec3 position, vec3 smooth_normal, float antialias, vec3 way, vec4 hold,
                      vec3 bank, float icicles, float floors, out float cover, out vec3 facing, out vec3 offset) {
    // A floor's drifts are broader.
    bool is_floor = hold.x > 9.0;
    vec4 cloud = ink_noise(ink_skew(position * (scale * (is_floor ? 0.09 : 0.26))));
    vec3 unit = ink_unit(normal);
    float capped = step(0.0001, hold.x);
    float fallen = amount * open * left;
    float grown = smoothstep(0.25, 0.55, fallen);
    float depth = min(thickness * (is_floor ? floors : 1.0) * grown * (1.0 + lumps * (cloud.w - 0.5)), hold.x) + bank.x * grown * min(1.1 * thickness, 0.45);
    offset = way * (hold.z > 0.5 ? icicles * grown : depth) + vec3(0.0, hold.y * smoothstep(0.0, 0.4, grown), 0.0);

    float ragged = (cloud.w - 0.5) * breakup;
    float on_cap = fallen - 0.17 * smoothstep(0.0, 0.4, amount) + 0.5 * ragged * smoothstep(0.2, 0.4, amount);
    float on_slope = hold.z > 1.5 ? unit.y - 1.0 + fallen * 0.8 : min(hold.z - 1.0 + amount * left * 1.12, open - 0.5);
    float plastered = dot(unit, wind) * min(amount * 2.0, 1.0) * left - 0.6 + 1.5 * ragged;
    float lying = mix(max(on_slope + ragged, plastered), on_cap, capped);
    // A light fall is an even veil, which the wind streaks.
    float veil = smoothstep(0.0, 0.36, amount + 0.12 * (cloud.w - 0.5) * ink_saturate(amount * 10.0));
    cover = ink_soft_edge(0.5 * softness, lying, max(softness, 0.3 * (1.0 - veil)), antialias) * veil;

    // Where it has no thickness, its lower edge is shaded as if it had.
    float lip = (1.0 - capped) * grown * ink_saturate(1.0 - on_slope * 9.0 - ragged * 9.0) * step(plastered, 0.0);
    vec3 slope = ink_skew(cloud.xyz) * (lumps * 0.8) + vec3(bank.y, 0.0, bank.z) * min(depth * 2.5, 0.8) + vec3(0.0, 2.0 * lip * lip, 0.0);
    facing = ink_bump(ink_unit(mix(unit, smooth_normal, capped * grown)), slope);
}

void node_snow_cover(vec3 direction, float amount, float thickness, float shelter, float softness, float breakup,
                     float scale, float lumps, float floors, vec3 normal, vec3 ctx_local_position, vec3 ctx_rest_position,
                     float ctx_open_sky, vec3 ctx_smooth_normal, float ctx_antialias, vec3 ctx_object_right,
                     vec3 ctx_object_up, vec3 ctx_object_forward, vec4 ctx_weather, float ctx_warmth,
                     vec2 ctx_snow_paint, vec4 ctx_trail, float ctx_level, vec3 ctx_snow_way, vec4 ctx_snow_hold,
                     float ctx_snow_grip, vec3 ctx_bank, float ctx_icicles, out float out_cover, out vec3 out_normal, out vec3 out_offset) {
    vec3 up = dot(direction, direction) > 0.000000000001 ? normalize(direction) : vec3(0.0, 1.0, 0.0);
    vec3 wind = vec3(ctx_weather.z, 0.0, ctx_weather.w) * -0.07;
    float added = max(ctx_snow_paint.x, 0.0);
    float left = (1.0 - ctx_weather.y) * (1.0 - smoothstep(0.0, 0.4, ctx_warmth)) * (1.0 + min(ctx_snow_paint.x, 0.0));
    float supply = max(max(amount, 0.0) * min(ctx_weather.x, 1.0), 0.6 * added);
    float deep = max(thickness, 0.0) * max(ctx_weather.x, 1.0) * (1.0 + 2.0 * added);
    float open = max(mix(1.0, ctx_open_sky, ink_saturate(shelter)), added);
    float uneven = 1.0 - ctx_snow_paint.y;
    float cover = 0.0;
    vec3 facing = normal;
    vec3 offset = vec3(0.0, 0.0, 0.0);
    if (ctx_level < 0.5) {
        up = dot(wind, wind) > 0.0 ? ink_unit(up + wind) : up;
        snow_cover_prop(up, supply * left, deep * max(floors, 0.0), open, softness, breakup, scale, lumps * uneven, normal,
                        ctx_local_position, ctx_smooth_normal, ctx_antialias, ctx_object_right, ctx_object_up, ctx_object_forward,
                        ctx_snow_grip, cover, facing, offset);
    } else {
        // What moves carries its pattern along.
        vec3 position = ctx_snow_hold.z > 1.5 ? ctx_local_position * 3.0 : ctx_rest_position;
        snow_cover_level(wind + vec3(up.x, 0.0, up.z), supply, deep, open, left, softness, breakup, scale, lumps * uneven, normal,
                         position, ctx_smooth_normal, ctx_antialias, ctx_snow_way, ctx_snow_hold, ctx_bank * uneven, ctx_icicles, max(floors, 0.0),
                         cover, facing, offset);
    }
    out_cover = cover;
    out_normal = ctx_trail.y > 0.0 ? ink_bump(facing, vec3(ctx_trail.z, 0.0, ctx_trail.w)) : facing;
    out_offset = offset;
}
