// Declared above: VERTEX (0 or 1), VARYING(location), the camera (u_view, u_projection, u_eye), LIGHT_COUNT, the
// light_ arrays with find_lights, HOST_VIEW, and whatever else of the u_ values and host_ functions is read below.

vec3 host_ramp(sampler2D ramp, vec2 at) {
    return textureLod(ramp, at, 0.0).rgb;
}

float host_width(float x) {
#if VERTEX
    return 0.0;
#else
    return fwidth(x);
#endif
}

vec3 direction_or(vec3 direction, vec3 otherwise) {
    return dot(direction, direction) > 1e-30 ? normalize(direction) : otherwise;
}

vec3 camera_axis(int axis) {
    return normalize(transpose(mat3(u_view))[axis]);
}

vec3 toward_camera(vec3 point) {
    return u_projection[2][3] == 0.0 ? camera_axis(2) : normalize(u_eye - point);
}
