// For a target that gives its camera as host_view, host_projection, host_camera and host_viewport.
vec3 ctx_camera_right = normalize(transpose(host_view)[0].xyz);
vec3 ctx_camera_up = normalize(transpose(host_view)[1].xyz);
vec3 host_back = normalize(transpose(host_view)[2].xyz);
bool host_orthographic = host_projection[2][3] == 0.0;
float host_zoom = abs(host_projection[1][1]) * host_viewport.y * 0.5;
#define host_screen_height host_viewport.y
vec4 host_clip_place = host_projection * (host_view * vec4(host_drawn, 1.0));

// A shelter map's depths are compared as less or equal. What falls outside it is in the open.
float host_map_tap(highp sampler2DShadow map, vec3 at, vec2 shift) {
    vec2 place = at.xy + shift / vec2(textureSize(map, 0));
    return at.xy == clamp(at.xy, 0.0, 1.0) ? textureLod(map, vec3(place, clamp(at.z, 0.0, 1.0)), 0.0) : 1.0;
}
