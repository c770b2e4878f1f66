// Runs the graph's vertex stage on a corner, in the vertex shader or after tessellation.

#if EDGES
out Edge { vec3 position, first_face, second_face; float pixels, hardness, sunk; } edge;
#endif

@FUNCTIONS@void main() {
    Corner corner = this_corner();
    @VALUES@
    @GRAPH@
    gl_Position = u_view_projection * vec4(host_drawn, 1.0);
}
