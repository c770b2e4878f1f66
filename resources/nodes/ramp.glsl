void node_ramp(sampler2D ramp, float position, float row, float ctx_antialias, out vec3 out_color) {
    out_color = ink_ramp(ramp, position, row, ctx_antialias);
}
