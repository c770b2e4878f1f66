void node_split_uv(vec2 uv, out float out_u, out float out_v, out vec3 out_color) {
    out_u = uv.x;
    out_v = uv.y;
    out_color = vec3(uv, 0.0);
}
