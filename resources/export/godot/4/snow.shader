uniform vec4 u_weather = vec4(1.0, 0.0, 0.0, 0.0);
uniform float u_icicles = 0.0;
uniform float u_heat_count = 0.0;
uniform vec4 u_heat[16];
uniform vec3 u_near = vec3(0.0, 0.0, 1000000.0);
uniform sampler2D u_snow_paint : hint_default_black, filter_linear, repeat_disable;
uniform vec4 u_paint_window = vec4(0.0);
uniform sampler2D u_trails : hint_default_black, filter_linear, repeat_disable;
uniform vec4 u_trail_window = vec4(0.0);
uniform float u_trail_span = 1.0;
uniform sampler2D u_shelter_map : hint_default_black, filter_nearest, repeat_disable;
uniform mat4 u_shelter_matrix;
// Toward where the snow comes from, and the size of a texel; 0 while there is no map.
uniform vec4 u_shelter_fall = vec4(0.0, 1.0, 0.0, 0.0);
