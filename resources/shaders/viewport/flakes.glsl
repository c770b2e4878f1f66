uniform mat4 u_view_projection, u_shelter_matrix;
uniform sampler2DArrayShadow u_shelter_maps;
uniform vec3 u_watcher, u_camera_right, u_camera_up, u_color;
uniform vec4 u_pixel_size;
uniform vec2 u_wind;
uniform float u_time, u_shelter_layer;
between vec2 within;
flat between float opacity;

@FLAKES@
void main() {
#if VERTEX
    vec4 place = flake_place(gl_InstanceID, u_watcher, cross(u_camera_up, u_camera_right), u_wind, u_time);
    vec2 size = flake_size(gl_InstanceID, dot(u_pixel_size, vec4(place.xyz, 1.0)));
    vec3 at = (u_shelter_matrix * vec4(place.xyz, 1.0)).xyz * 0.5 + 0.5;
    opacity = place.w * size.y * texture(u_shelter_maps, vec4(at.xy, u_shelter_layer, clamp(at.z, 0.0, 1.0)));
    within = quad_corner();
    vec3 spread = (u_camera_right * within.x + u_camera_up * within.y) * (opacity > 0.0 ? size.x : 0.0);
    gl_Position = u_view_projection * vec4(place.xyz + spread, 1.0);
#else
    fragment = vec4(u_color, 1.0) * (opacity * flake_cover(within));
#endif
}
