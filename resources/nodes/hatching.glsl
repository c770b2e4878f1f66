float hatching_layer(vec2 at, float pressure, float wobble, float antialias) {
    float hand = ink_noise(vec3(at.x * 0.13, at.y * 0.9, 0.0)).w - 0.5;
    float across = at.y + hand * wobble * 0.7;
    float half_width = min(pressure, 1.0) * (0.17 + hand * wobble * 0.25);
    // From the unfolded coordinate, whose slope does not vanish in the middle of a line.
    float blur = max(host_width(across) * antialias, 0.0001);
    float outside = abs(fract(across) - 0.5) - half_width;
    return ink_saturate(0.5 - outside / blur) * ink_saturate(2.0 * half_width / blur);
}

void node_hatching(vec3 color, vec3 ink, float tone, float spacing, float angle, float wobble, int space,
                   vec2 ctx_pixel, vec2 ctx_uv, float ctx_antialias, float ctx_nearness, out vec3 out_color,
                   out float out_mask) {
    vec2 at = (space == 0 ? ctx_pixel : ctx_uv * 1000.0) / max(spacing, 0.5);
    float dark = 1.0 - ink_saturate(tone);
    float bare = 1.0 - hatching_layer(ink_turn(at, angle), dark * 2.5, wobble, ctx_antialias);
    bare *= 1.0 - hatching_layer(ink_turn(at, angle + 75.0) + 40.0, dark * 2.5 - 1.1, wobble, ctx_antialias);
    bare *= 1.0 - hatching_layer(ink_turn(at, angle + 130.0) + 80.0, dark * 2.5 - 1.8, wobble, ctx_antialias);
    out_mask = (1.0 - bare) * ctx_nearness;
    out_color = mix(color, ink, out_mask);
}
