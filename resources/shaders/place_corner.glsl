// Runs the graph's vertex stage on a corner, in the vertex shader or after tessellation.

// Metres for each unit of an outline's width; 0 if it is in pixels.
uniform float u_outline_scale;

#if EDGES
out Edge { vec3 first_face, second_face; float pixels; } edge;
#endif

void place_corner(Corner corner) {
    surface.position = surface.rest_position = (u_model * vec4(corner.position, 1.0)).xyz;
    surface.local_position = corner.position * vec3(length(u_model[0].xyz), length(u_model[1].xyz), length(u_model[2].xyz));
    surface.normal = unit_or(u_normal_matrix * corner.normal, vec3(0.0, 1.0, 0.0));
    surface.smooth_normal = unit_or(u_normal_matrix * corner.smooth_normal, vec3(0.0, 1.0, 0.0));
    surface.tangent = vec4(mat3(u_model) * corner.tangent.xyz, corner.tangent.w * u_handedness);
    surface.uv = corner.uv;
    surface.extra_uvs = corner.extra_uvs;
    surface.color = corner.color;
    find_context(1.0);
    run_graph();
    vec3 position = ctx_position + result_offset;
    surface.position = position;
    gl_Position = u_view_projection * vec4(position, 1.0);

#if EDGES
    edge.first_face = normalize(u_normal_matrix * corner.first_face);
    edge.second_face = normalize(u_normal_matrix * corner.second_face);
    edge.pixels = result_width * (u_outline_scale > 0.0 ? u_outline_scale / pixel_size_at(position) : u_pixel_scale);
#if DISPLACED
    // Under snow the fold is no longer there.
    edge.pixels *= 1.0 - smoothstep(0.5, 2.5, length(result_offset) / (pixel_size_at(position) * u_pixel_scale));
#endif
#elif HULL
    // However thin, a hull stays a pixel's size from its surface, or the two would fight for the same depth.
    if (u_outline_scale > 0.0) {
        float metres = result_width * u_outline_scale;
        gl_Position = projected_behind(position + ctx_smooth_normal * metres, max(pixel_size_at(position) - metres, 0.0));
    } else {
        // Outward on screen by exactly the width, and as far back, to stay behind a two-sided surface.
        float pixels = result_width * u_pixel_scale;
        // An offset may fold the surface, most of all where it starts to rise. The hull should not show through there.
        float lift = DISPLACED == 1 ? length(result_offset) : 0.0;
        float fold = min(8.0 * lift, 0.5 * lift + 0.03);
        vec4 clip = projected_behind(position, max(pixels, 1.0) * pixel_size_at(position) + fold);
        vec4 along = u_view_projection * vec4(ctx_smooth_normal, 0.0);
        vec2 outward = unit_or(vec3((along.xy - clip.xy / clip.w * along.w) * u_viewport.zw, 0.0), vec3(0.0)).xy;
        gl_Position = vec4(clip.xy + outward * (2.0 * pixels * clip.w) / u_viewport.zw, clip.zw);
    }
#endif
}
