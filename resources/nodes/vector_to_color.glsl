void node_vector_to_color(vec3 direction, out vec3 out_color) {
    out_color = direction * 0.5 + 0.5;
}
