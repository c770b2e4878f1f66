#define VARYING(location) varying
#define HOST_VIEW(point, facing) toward_camera(point)
#define u_view viewMatrix
#define u_projection projectionMatrix
#define u_eye cameraPosition
#include <common>
#if !VERTEX
uniform mat4 projectionMatrix;
#endif

uniform vec2 u_viewport;
uniform vec4 u_pixel_transform, u_model_color;
uniform float u_pixel_scale, u_time, u_antialias;
uniform sampler2D u_model_map, u_model_normal_map;
uniform mat3 u_model_map_matrix, u_model_normal_matrix;

vec4 host_texture(sampler2D map, vec2 at) {
    return texture(map, at);
}

vec4 host_model_texel(vec2 at) {
#ifdef MODEL_MAP
    return texture(u_model_map, (u_model_map_matrix * vec3(at, 1.0)).xy);
#else
    return vec4(1.0);
#endif
}

vec3 host_model_normal(vec2 at) {
#ifdef MODEL_NORMAL_MAP
    return texture(u_model_normal_map, (u_model_normal_matrix * vec3(at, 1.0)).xy).rgb * 2.0 - 1.0;
#else
    return vec3(0.0, 0.0, 1.0);
#endif
}

float host_front() {
#if VERTEX || defined(OUTLINE_UNITS) || DEPTH
    return 1.0;
#elif defined(FLIP_SIDED)
    return 0.0;
#else
    return gl_FrontFacing ? 1.0 : 0.0;
#endif
}
