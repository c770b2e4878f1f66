vec3 ctx_ambient = host_own(max(host_ambient(host_mirror(ctx_normal)), 0.0));
vec3 ctx_main_light_direction = host_unit(host_mirror(host_main.direction), vec3(0.0, 0.0, 0.0));
vec3 ctx_main_light_color = host_own_light(host_main.color);
float ctx_main_light_shadow = host_main.shadow;
