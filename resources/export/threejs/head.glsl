#include <common>
uniform vec2 u_viewport, u_crease;
uniform vec4 u_pixel_transform, u_model_color, u_shelter_fall;
uniform float u_pixel_scale, u_time, u_model_normal_scale, u_model_cutoff;
uniform vec3 u_model_emission;
uniform sampler2D u_model_map, u_model_normal_map, u_model_emission_map;
uniform highp sampler2DShadow u_shelter_map;
uniform mat3 u_model_map_matrix, u_model_normal_map_matrix, u_model_emission_map_matrix;
uniform mat4 u_shelter_matrix, u_from_rest;
// weather.js sets these.
uniform vec4 u_weather, u_fog, u_heat[16], u_paint_window, u_trail_window;
uniform vec3 u_near;
uniform float u_icicles, u_heat_count, u_line_distance;
uniform sampler2D u_snow_paint, u_trails;
