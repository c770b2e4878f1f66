// Spreads a sharp edge into a stroke.

layout(lines) in;
layout(triangle_strip, max_vertices = 14) out;
in Edge { vec3 position, first_face, second_face; float pixels, hardness, sunk; } edge[];

@FUNCTIONS@void main() {
    @VALUES@
    float nearest = min(dot(host_lens, vec4(edge[0].position, 1.0)), dot(host_lens, vec4(edge[1].position, 1.0)));
    if (host_stroke_share == 0.0 || nearest <= 0.0) return;
    for (int ring = 0; ring < 7; ++ring) {
        for (int end = 0; end < 2; ++end) {
            @COPIES@
            gl_PrimitiveID = gl_PrimitiveIDIn;
            gl_Position = u_view_projection * vec4(host_stroke_corner, 1.0);
            EmitVertex();
        }
    }
    EndPrimitive();
}
