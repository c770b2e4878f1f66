vec3 host_toward = normalize((INV_VIEW_MATRIX * vec4(LIGHT, 0.0)).xyz);
vec3 host_incoming = host_own_light(LIGHT_COLOR / 3.14159265) * (host_sun ? 1.0 : host_reach);
float host_shadow = host_sun ? host_reach : 1.0;
bool host_leads = ink_main_color.a > 0.5 ? dot(host_toward, host_key) > 0.9999 : host_sun;
vec3 host_sum = DIFFUSE_LIGHT;
vec3 host_before;
vec3 host_after;
vec2 host_alpha;
host_graph(@CONTEXT@host_ambient, host_key, host_key_color, 1.0,
           false, host_none, host_none, 1.0, host_sum, host_before, host_alpha);
host_graph(@CONTEXT@host_ambient, host_leads ? host_toward : host_key,
           host_leads ? host_incoming : host_key_color, host_leads ? host_shadow : 1.0,
           true, host_toward, host_incoming, host_shadow, host_sum, host_after, host_alpha);
vec3 host_so_far = host_own(BACKLIGHT + SPECULAR_LIGHT + DIFFUSE_LIGHT * host_diffuse_weight);
DIFFUSE_LIGHT = host_sum;
SPECULAR_LIGHT = host_shown(host_so_far + host_after - host_before) - BACKLIGHT - host_sum * host_diffuse_weight;
