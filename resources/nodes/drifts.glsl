void node_drifts(float height, float scale, float wind, float ripples, vec3 normal, vec3 ctx_rest_position,
                 vec3 ctx_smooth_normal, out vec3 out_normal, out vec3 out_offset, out float out_height) {
    vec2 along = ink_turn(vec2(1.0, 0.0), wind) * scale;
    vec2 across = ink_turn(vec2(0.0, 0.45), wind) * scale;
    vec2 ground = ctx_rest_position.xz;
    vec4 dune = ink_fractal(vec3(dot(ground, along), dot(ground, across), 0.5), 2.0, 0.3);
    vec2 rise = along * dune.x + across * dune.y;
    // Ripples follow the drifts' contours, as wind lays them.
    float phase = dot(ground, along) * 22.0 + dune.w * 38.0;
    float fade = 1.0 - smoothstep(0.8, 2.0, host_width(phase));
    vec2 slope = rise * height + (along * 22.0 + rise * 38.0) * (cos(phase) * ripples * fade * dune.w * 0.012 / max(abs(scale), 0.1));
    float level = smoothstep(0.0, 0.7, ctx_smooth_normal.y);
    out_height = dune.w;
    out_offset = vec3(0.0, dune.w * height * level, 0.0);
    out_normal = ink_bump(ink_unit(normal), vec3(slope.x, 0.0, slope.y) * level);
}
