void node_per_vertex(vec3 color, out vec3 out_color) {
    out_color = color;
}
