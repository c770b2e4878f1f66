void node_emission(vec3 color, vec3 glow, float strength, float mask, out vec3 out_color) {
    out_color = color + glow * (strength * mask);
}
