void main() {
    corner_object = corner_pose = model.transform;
    corner_position = a_position;
    corner_normal = a_normal;
    corner_smooth_normal = a_smooth_normal;
    corner_tangent = a_tangent;
    corner_color = a_color;
    corner_uv = a_uv;
    run_graph();
#ifdef OUTLINE_UNITS
    gl_Position = hull_corner();
#else
    gl_Position = u_projection * (u_view * vec4(result_position, 1.0));
#endif
}
