// Falling snow. Each flake keeps its place in the world, and repeats in a box that goes along with the camera.
uniform mat4 u_view_projection, u_shelter_matrix;
uniform sampler2DArrayShadow u_shelter_maps;
uniform vec3 u_camera_place, u_camera_right, u_camera_up, u_box_centre, u_drift, u_color;
uniform vec4 u_pixel_size;
uniform float u_box_side, u_time, u_shelter_layer;
between vec2 within;
flat between float opacity;

#if VERTEX
vec4 dice(uint seed) {
    uvec4 bits = uvec4(seed) * uvec4(747796405u, 2891336453u, 277803737u, 1597334677u) + 12345u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    bits = (bits ^ (bits >> 13u)) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}
#endif

void main() {
#if VERTEX
    vec4 luck = dice(uint(gl_InstanceID));
    // A third of them lie in a smaller box, so that some pass close by.
    float side = gl_InstanceID % 3 == 0 ? 0.4 * u_box_side : u_box_side;
    vec3 centre = mix(u_camera_place, u_box_centre, side / u_box_side);
    float phase = u_time * (0.8 + luck.w) + luck.x * 40.0;
    vec3 travel = u_drift * u_time * (0.75 + 0.5 * luck.w) + 0.25 * vec3(sin(phase), 0.0, cos(1.3 * phase));
    vec3 place = fract(luck.xyz + (travel - centre) / side) - 0.5;
    vec3 position = centre + place * side;

    vec3 at = (u_shelter_matrix * vec4(position, 1.0)).xyz * 0.5 + 0.5;
    float open = texture(u_shelter_maps, vec4(at.xy, u_shelter_layer, clamp(at.z, 0.0, 1.0)));
    // One that is smaller than a pixel fades, and does not flicker.
    float size = 0.016 + 0.022 * luck.w * luck.w, pixel = dot(u_pixel_size, vec4(position, 1.0)), drawn = max(size, 1.1 * pixel);
    vec3 edge = abs(place);
    opacity = open * (size / drawn) * (1.0 - smoothstep(0.42, 0.5, max(edge.x, max(edge.y, edge.z)))) * smoothstep(0.6, 2.0, distance(position, u_camera_place));
    within = quad_corner();
    position += (u_camera_right * within.x + u_camera_up * within.y) * (opacity > 0.0 ? drawn : 0.0);
    gl_Position = u_view_projection * vec4(position, 1.0);
#else
    fragment = vec4(u_color, 1.0) * (opacity * (1.0 - smoothstep(0.55, 1.0, length(within))));
#endif
}
