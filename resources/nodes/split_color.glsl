void node_split_color(vec3 color, out float out_red, out float out_green, out float out_blue) {
    out_red = color.r;
    out_green = color.g;
    out_blue = color.b;
}
