void node_light_limits(vec3 color, vec3 base, float least, float most, out vec3 out_color) {
    // Scaled as a whole, so that glare does not wash the light's hue out.
    vec3 gain = color / max(base, 0.001);
    float peak = max(max(gain.r, gain.g), max(gain.b, 0.001));
    out_color = max(color * min(max(most, least) / peak, 1.0), base * least);
}
