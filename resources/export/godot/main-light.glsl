vec3 host_none = vec3(0.0, 0.0, 0.0);
vec3 host_to_main = ink_main_place.w > 0.0 ? ink_main_place.xyz - host_position : ink_main_place.xyz;
float host_main_fade = ink_main_place.w > 0.0 ? max(1.0 - length(host_to_main) / ink_main_place.w, 0.0) : 1.0;
vec3 host_main_direction = host_unit(host_to_main, host_none);
vec3 host_main_color = host_own_light(ink_main_color.rgb) * (host_main_fade * host_main_fade);
