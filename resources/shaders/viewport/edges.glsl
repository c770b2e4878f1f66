// How edges.geom has what a stroke needs.
#define host_placed edge[end].position
#define host_corner float(2 * ring + end)
#define host_stroke_pixels edge[end].pixels
#define host_hardness edge[end].hardness
#define host_depth_offset edge[end].sunk
#define host_first_face edge[0].first_face
#define host_second_face edge[0].second_face
vec3 host_edge = edge[1].position - edge[0].position;
vec3 ctx_view = host_toward_eye(edge[0].position, host_eye);
