void node_light_limits(vec3 color, vec3 base, float least, float most, out vec3 out_color) {
    // Scaled as a whole, so that glare does not wash the light's hue out.
    float peak = max(max(color.r, color.g), max(color.b, 0.0001)) / max(max(base.r, base.g), max(base.b, 0.0001));
    out_color = max(color * min(max(most, least) / peak, 1.0), base * least);
}
