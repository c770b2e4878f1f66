void node_data_to_color(vec3 data, out vec3 out_color) {
    out_color = ink_decode(data);
}
