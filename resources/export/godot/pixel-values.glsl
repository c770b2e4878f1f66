// Godot turns its own normal round on the back of a two-sided surface.
float ctx_front = @TWO_SIDED@ && dot((INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).xyz, host_normal) < 0.0 ? 0.0 : 1.0;
vec3 host_ambient = host_own(ink_ambient.rgb) * ink_ambient.a;
vec3 host_key = host_main_direction * ink_main_color.a;
vec3 host_key_color = host_main_color * ink_main_color.a;
