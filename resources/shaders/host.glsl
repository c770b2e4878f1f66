// What every stage of the renderer's own shaders starts with. The generator's #defines come before it.

uniform mat4 u_model, u_view_projection;
uniform mat3 u_normal_matrix;
// With w = 0, the direction toward an orthographic camera.
uniform vec4 u_eye;
uniform vec3 u_camera_right, u_camera_up, u_ambient;
// Origin and size in the framebuffer, and the framebuffer's pixels for each output pixel.
uniform vec4 u_viewport;
uniform float u_pixel_scale;
// The size of one framebuffer pixel in metres, at the point p: dot(u_pixel_size, vec4(p, 1)).
uniform vec4 u_pixel_size;
uniform float u_time, u_handedness;
// A 1 that the compiler cannot see.
uniform float u_one;

// A vertex in the mesh's own space.
struct Corner {
    vec3 position, normal, smooth_normal;
    vec4 tangent, color;
    vec2 uv;
    vec4 extra_uvs;
    // For a sharp edge: the faces on either side.
    vec3 first_face, second_face;
};

// GLSL 4.10 has no line continuation.
#define SURFACE_PLACE vec3 position, rest_position, local_position, normal, smooth_normal; vec4 tangent;
#define SURFACE_MEMBERS SURFACE_PLACE vec4 color, extra_uvs; vec2 uv; vec3 per_vertex[PER_VERTEX_SLOTS];

vec3 unit_or(vec3 direction, vec3 otherwise) {
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * inversesqrt(squared) : otherwise;
}

vec3 toward_eye(vec3 position) {
    return normalize(u_eye.xyz - position * u_eye.w);
}

float pixel_size_at(vec3 position) {
    return max(dot(u_pixel_size, vec4(position, 1.0)), 1e-12);
}

// Moves a point along its line of sight, which changes its depth but not its place on screen.
vec4 projected_behind(vec3 position, float metres) {
    return u_view_projection * vec4(position - toward_eye(position) * metres, 1.0);
}
