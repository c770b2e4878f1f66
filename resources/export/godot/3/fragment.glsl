vec3 host_sum = host_none;
vec3 host_result;
vec2 host_alpha;
host_graph(@CONTEXT@host_ambient, host_key, host_key_color, 1.0,
           false, host_none, host_none, 1.0, host_sum, host_result, host_alpha);
@ALPHA@vec3 host_unlit = host_shown(host_result);
EMISSION = host_unlit * ink_emission_share;
BACKLIGHT = host_unlit;
SPECULAR = 0.0;
ALBEDO = host_none;
if (@AMBIENT@ && ink_ambient.a < 0.5) {
    host_graph(@CONTEXT@host_own(vec3(0.25, 0.25, 0.25)), host_key, host_key_color, 1.0,
               false, host_none, host_none, 1.0, host_sum, host_result, host_alpha);
    ALBEDO = max(host_shown(host_result) - host_unlit, 0.0) * 4.0;
}
