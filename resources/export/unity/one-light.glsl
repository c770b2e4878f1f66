vec3 light_direction = host_unit(host_mirror(host_one.direction), vec3(0.0, 0.0, 0.0));
vec3 light_color = host_own_light(host_one.color);
float light_shadow = host_one.shadow;
