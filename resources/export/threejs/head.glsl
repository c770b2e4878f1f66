#include <common>
uniform vec2 u_viewport, u_crease;
uniform vec4 u_pixel_transform, u_model_color, u_shelter_fall;
uniform float u_pixel_scale, u_time, u_antialias;
uniform sampler2D u_model_map, u_model_normal_map;
uniform highp sampler2DShadow u_shelter_map;
uniform mat3 u_model_map_matrix, u_model_normal_matrix;
uniform mat4 u_shelter_matrix;
