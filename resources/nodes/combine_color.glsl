void node_combine_color(float red, float green, float blue, out vec3 out_color) {
    out_color = vec3(red, green, blue);
}
