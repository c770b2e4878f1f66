void node_halftone(vec3 color, vec3 ink, float tone, float spacing, float angle, int space, vec2 ctx_pixel, vec2 ctx_uv,
                   float ctx_antialias, out vec3 out_color, out float out_mask) {
    vec2 at = ink_turn(space == 0 ? ctx_pixel : ctx_uv * 1000.0, angle) / max(spacing, 0.5);
    float radius = sqrt(1.0 - ink_saturate(tone)) * 0.72;
    float blur = max(host_width(at.x) * 0.75 * ctx_antialias, 0.0001);
    float reach = radius + (radius / 0.72 - 0.5) * blur;
    out_mask = ink_saturate((reach - length(fract(at) - 0.5)) / blur + 0.5);
    out_color = mix(color, ink, out_mask);
}
