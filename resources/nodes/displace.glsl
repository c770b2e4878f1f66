void node_displace(float amount, float mask, int along, vec3 ctx_smooth_normal, out vec3 out_offset) {
    out_offset = (along == 0 ? ctx_smooth_normal : vec3(0.0, 1.0, 0.0)) * (amount * mask);
}
