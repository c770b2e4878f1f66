void node_vector(vec3 value, out vec3 out_vector) {
    out_vector = value;
}
