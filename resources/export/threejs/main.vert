#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
attribute vec3 inkSmoothNormal;
attribute vec4 inkTangent, inkColor;

#ifdef STROKES
// A sharp edge is a round-ended stroke of 7 pairs of vertices. On the silhouette it makes up what the hull lacks at
// a corner; elsewhere it is an inner line. inkEdge is the edge as a vector, and this vertex's number in the stroke.
attribute vec4 inkEdge;
attribute vec3 inkFirstFace, inkSecondFace;
// The cosine of the least fold that gets an inner line, and that line's share of the width.
uniform vec2 u_crease;

vec4 stroke_corner() {
    float end = mod(inkEdge.w, 2.0);
    vec3 span = mat3(corner_pose) * inkEdge.xyz;
    vec3 first = posed_normal(inkFirstFace), second = posed_normal(inkSecondFace);
    vec3 view = toward_camera(result_position - result_offset - span * end);
    bool first_shows = dot(first, view) > 1e-5, second_shows = dot(second, view) > 1e-5;
    bool inner = first_shows && second_shows;
    float share = !inner ? float(first_shows || second_shows) : dot(first, second) > u_crease.x ? 0.0 : 0.5 * u_crease.y;
    float metres = outline_metres() * share;
#if DISPLACED
    // Under snow the fold is no longer there.
    metres *= 1.0 - smoothstep(0.5, 2.5, length(result_offset) / (metres_in_a_pixel(result_position) * u_pixel_scale));
#endif

    vec4 from = projected(result_position - span * end), to = projected(result_position + span * (1.0 - end));
    if (min(from.w, to.w) <= 0.0) metres = 0.0;
    vec2 along = direction_or(vec3((to.xy / to.w - from.xy / from.w) * u_viewport, 0.0), vec3(1.0, 0.0, 0.0)).xy;
    vec2 outward = vec2(along.y, -along.x) * (first_shows ? 1.0 : -1.0) * pose_handedness();
    float angle = radians(mix(inner ? -90.0 : -18.0, 90.0, floor(inkEdge.w * 0.5) / 6.0));
    vec2 spoke = outward * sin(angle) + along * cos(angle) * (2.0 * end - 1.0);
    vec4 place = projected(result_position + toward_camera(result_position) * metres * (inner ? 4.0 : -3.0));
    return moved_on_screen(place, spoke * metres / metres_in_a_pixel(result_position));
}
#endif

void main() {
    #include <morphinstance_vertex>
    #include <beginnormal_vertex>
    #include <morphnormal_vertex>
    #include <begin_vertex>
    #include <morphtarget_vertex>
    corner_normal = objectNormal;
    #include <skinbase_vertex>
    #include <skinnormal_vertex>
    corner_object = modelMatrix;
#ifdef USE_INSTANCING
    corner_object = corner_object * instanceMatrix;
#endif
    corner_pose = corner_object;
#ifdef USE_SKINNING
    corner_pose = corner_pose * skinMatrix;
#endif
    corner_position = transformed;
    corner_smooth_normal = inkSmoothNormal;
    corner_tangent = inkTangent;
    corner_color = inkColor;
    corner_uv = uv;
    run_graph();

    vec4 mvPosition = viewMatrix * vec4(result_position, 1.0);
#if defined(STROKES)
    gl_Position = stroke_corner();
#elif defined(OUTLINE_UNITS)
    gl_Position = hull_corner();
#else
    gl_Position = projectionMatrix * mvPosition;
#endif
    #include <logdepthbuf_vertex>
    #include <clipping_planes_vertex>
    #include <fog_vertex>
}
