// From the background's colour at the horizon to the sky's overhead.
uniform mat4 u_from_clip;
uniform vec4 u_horizon, u_zenith;
between vec3 ray;

void main() {
#if VERTEX
    gl_Position = vec4(quad_corner(), 0.0, 1.0);
    vec4 near = u_from_clip * vec4(quad_corner(), -1.0, 1.0), far = u_from_clip * vec4(quad_corner(), 0.0, 1.0);
    ray = far.xyz / far.w - near.xyz / near.w;
#else
    float height = clamp(normalize(ray).y * 2.0, 0.0, 1.0);
    fragment = mix(u_horizon, u_zenith, height * (2.0 - height));
#endif
}
