// The object and the camera. Space is right-handed, with Y up.
// An adapter gives the object's axes and origin in the world, as host_x, host_y, host_z and host_origin. Of the camera
// it gives ctx_camera_right, ctx_camera_up, host_back, host_camera (its place), host_orthographic, and host_zoom (the
// framebuffer's pixels in a metre, a metre away). Of the screen it gives host_pixel and host_screen_height.

vec3 host_unit(vec3 direction, vec3 otherwise) {
    float squared = dot(direction, direction);
    return squared > 0.000000000000000000000000000001 ? direction * inversesqrt(squared) : otherwise;
}

vec3 host_world_normal(vec3 normal, vec3 x, vec3 y, vec3 z) {
    vec3 turned = cross(y, z) * normal.x + cross(z, x) * normal.y + cross(x, y) * normal.z;
    return host_unit(turned * sign(dot(cross(x, y), z)), vec3(0.0, 1.0, 0.0));
}

float host_volume = dot(cross(host_x, host_y), host_z);
float host_handedness = host_volume < 0.0 ? -1.0 : 1.0;
float host_mean_scale = pow(abs(host_volume), 1.0 / 3.0);
vec3 host_scale = vec3(length(host_x), length(host_y), length(host_z));
vec3 ctx_object_right = normalize(host_x);
vec3 ctx_object_up = normalize(host_y);
vec3 ctx_object_forward = normalize(host_z);

// With w = 0, the direction toward an orthographic camera.
vec4 host_eye = host_orthographic ? vec4(host_back, 0.0) : vec4(host_camera, 1.0);
vec4 host_lens = (host_orthographic ? vec4(0.0, 0.0, 0.0, 1.0) : vec4(-host_back, dot(host_camera, host_back))) / host_zoom;
// The framebuffer's pixels for each of the target's own, and for each that the material counts in.
#define host_pixel_scale 1.0
float ctx_pixel_scale = host_pixel_height > 0.0 ? host_screen_height / max(host_pixel_height, 1.0) : host_pixel_scale;
vec2 ctx_pixel = host_pixel * (host_pixel_scale / ctx_pixel_scale);

vec3 host_toward_eye(vec3 position, vec4 eye) {
    return normalize(eye.xyz - position * eye.w);
}

// Of one of the framebuffer's pixels, in metres.
float host_pixel_size(vec3 position, vec4 lens) {
    return max(dot(lens, vec4(position, 1.0)), 0.000000000001);
}

vec3 ctx_view = host_toward_eye(ctx_position, host_eye);
