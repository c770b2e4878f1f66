void node_color(vec3 value, out vec3 out_color) {
    out_color = value;
}
