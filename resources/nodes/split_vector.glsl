void node_split_vector(vec3 value, out float out_x, out float out_y, out float out_z) {
    out_x = value.x;
    out_y = value.y;
    out_z = value.z;
}
