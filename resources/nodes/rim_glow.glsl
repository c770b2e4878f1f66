void node_rim_glow(vec3 color, vec3 normal, vec3 glow, float power, vec3 ctx_view, out vec3 out_color) {
    out_color = color + glow * ink_power(1.0 - ink_saturate(dot(ink_unit(normal), ctx_view)), max(power, 0.0));
}
