void node_combine_vector(float x, float y, float z, out vec3 out_vector, out vec2 out_uv) {
    out_vector = vec3(x, y, z);
    out_uv = vec2(x, y);
}
