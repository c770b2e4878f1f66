// For the passes that draw quads from nothing but their numbers. Each is one file for both stages.
#if VERTEX
#define between out
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
#else
#define between in
out vec4 fragment;
#endif
