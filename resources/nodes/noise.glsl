void node_noise(float scale, float detail, float roughness, vec3 stretch, float bump, vec3 position, vec3 normal,
                vec3 ctx_object_right, vec3 ctx_object_up, vec3 ctx_object_forward, out float out_value,
                out vec3 out_normal) {
    vec4 cloud = ink_fractal(position * stretch * scale, detail, roughness);
    vec3 slope = cloud.xyz * stretch * bump;
    out_value = cloud.w;
    out_normal = ink_bump(ink_unit(normal), ctx_object_right * slope.x + ctx_object_up * slope.y + ctx_object_forward * slope.z);
}
