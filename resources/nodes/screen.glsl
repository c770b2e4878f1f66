void node_screen(vec2 ctx_pixel, out vec3 out_position) {
    out_position = vec3(ctx_pixel * 0.01, 0.0);
}
