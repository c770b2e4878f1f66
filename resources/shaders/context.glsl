// Fills in the context from `surface`. It follows the nodes' functions, and the compiler drops what they do not read.

void find_context(float front) {
    float side = front * 2.0 - 1.0;
    vec3 normal = unit_or(surface.normal, vec3(0.0, 1.0, 0.0));
    ctx_position = surface.position;
    ctx_rest_position = surface.rest_position;
    ctx_local_position = surface.local_position;
    ctx_normal = normal * side;
    ctx_smooth_normal = unit_or(surface.smooth_normal, normal) * side;
    ctx_object_right = normalize(u_model[0].xyz);
    ctx_object_up = normalize(u_model[1].xyz);
    ctx_object_forward = normalize(u_model[2].xyz);
    vec3 tangent = surface.tangent.xyz - normal * dot(surface.tangent.xyz, normal);
    ctx_tangent = unit_or(tangent, unit_or(cross(ctx_object_up, normal), ctx_object_right));
    ctx_bitangent = cross(normal, ctx_tangent) * (surface.tangent.w < 0.0 ? -1.0 : 1.0);
    ctx_uv = ctx_uv2 = ctx_uv3 = surface.uv;
#if EXTRA_UVS
    ctx_uv2 = surface.extra_uvs.xy;
    ctx_uv3 = surface.extra_uvs.zw;
#endif
    ctx_vertex_color = ink_decode(surface.color.rgb);
    ctx_vertex_alpha = surface.color.a;
    ctx_front = front;
    ctx_view = toward_eye(surface.position);
    ctx_camera_right = u_camera_right;
    ctx_camera_up = u_camera_up;
    ctx_ambient = u_ambient;
    ctx_time = u_time;
    ctx_antialias = float(ANTIALIAS);
    find_slot_context();
#if SHELTER
    ctx_open_sky = open_sky_at(ctx_rest_position, ctx_smooth_normal);
#else
    ctx_open_sky = 1.0;
#endif
#if FRAGMENT
    ctx_pixel = (gl_FragCoord.xy - u_viewport.xy) / u_pixel_scale;
#endif

    light_directions[0] = light_colors[0] = vec3(0.0);
    light_shadows[0] = 1.0;
    FIND_LIGHTS
    ctx_main_light_direction = light_directions[0];
    ctx_main_light_color = light_colors[0];
    ctx_main_light_shadow = light_shadows[0];
}
