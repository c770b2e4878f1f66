// For a target whose host_find_lights fills three arrays, and returns how many lights there are.
int host_light_count = host_find_lights(ctx_position, ctx_normal);
vec3 ctx_main_light_direction = host_light_count > 0 ? light_directions[0] : vec3(0.0);
vec3 ctx_main_light_color = host_light_count > 0 ? light_colors[0] : vec3(0.0);
float ctx_main_light_shadow = host_light_count > 0 ? light_shadows[0] : 1.0;
#define light_direction light_directions[host_light]
#define light_color light_colors[host_light]
#define light_shadow light_shadows[host_light]
