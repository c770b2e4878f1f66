vec3 light_outline(int lighting, vec3 light_color, vec3 ctx_normal, vec3 light_direction) {
    return light_color * (lighting == 2 ? max(dot(ctx_normal, light_direction), 0.0) : 1.0);
}

void node_outline(vec3 color, int lighting, vec3 surface, vec3 ctx_ambient, vec3 light_sum, out vec3 out_outline) {
    out_outline = color * surface * (lighting == 0 ? ink_splat3(1.0) : min(ctx_ambient + light_sum, 1.0));
}
