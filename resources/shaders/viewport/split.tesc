// Splits each edge into pieces of about one length on screen. A level depends only on the edge's two ends, in
// either order, so neighbours agree on it.

#if EDGES
layout(vertices = 2) out;
#else
layout(vertices = 3) out;
#endif

in Corner mesh_corner[];
out Corner patch_corner[];
uniform float u_edge_length;

@FUNCTIONS@float level(int first, int second) {
    precise vec3 a = (u_model * vec4(mesh_corner[first].position, 1.0)).xyz;
    precise vec3 b = (u_model * vec4(mesh_corner[second].position, 1.0)).xyz;
    float piece = host_pixel_size(0.5 * (a + b), host_lens) * u_edge_length * u_pixel_scale;
    // What lies wholly behind the camera is not worth splitting.
    bool behind = max(dot(u_pixel_size, vec4(a, 1.0)), dot(u_pixel_size, vec4(b, 1.0))) <= 0.0;
    return behind ? 1.0 : clamp(round(distance(a, b) / piece), 1.0, 64.0);
}

void main() {
    patch_corner[gl_InvocationID] = mesh_corner[gl_InvocationID];
    if (gl_InvocationID != 0) return;
#if EDGES
    gl_TessLevelOuter[0] = 1.0;
    gl_TessLevelOuter[1] = level(0, 1);
#else
    vec3 levels = vec3(level(1, 2), level(2, 0), level(0, 1));
    gl_TessLevelOuter[0] = levels.x;
    gl_TessLevelOuter[1] = levels.y;
    gl_TessLevelOuter[2] = levels.z;
    gl_TessLevelInner[0] = round((levels.x + levels.y + levels.z) / 3.0);
#endif
}
