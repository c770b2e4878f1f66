vec3 host_sum = host_none;
vec3 host_result = host_none;
vec2 host_alpha = vec2(1.0, 0.0);
bool host_waits = @LIT@ && u_sun_leads;
if (!host_waits || @OWN_ALPHA@) {
    host_graph(@CONTEXT@host_ambient, ctx_main_light_direction, ctx_main_light_color, 1.0,
               ctx_position, 0, false, host_none, host_none, 1.0, host_sum, host_result, host_alpha);
}
if ((@OWN_CUT_OUT@ && host_alpha.x < host_alpha.y) || (CUT_OUT && ctx_model_alpha < u_model_cutoff)) {
    discard;
}
#if BLENDED || @OWN_BLEND@ || @OUTLINE@
ALPHA = DEPTH_ONLY ? 0.0 : (@OWN_BLEND@ ? clamp(host_alpha.x, 0.0, 1.0) : 1.0) * (BLENDED ? ctx_model_alpha : 1.0);
#endif
vec3 host_unlit = host_light_for(host_fogged(host_result + host_emission, host_clearness));
#if @SHADED@
BACKLIGHT = host_waits ? host_none : host_unlit;
EMISSION = host_waits ? host_none : host_as_output(host_unlit);
SPECULAR = 0.0;
ALBEDO = host_none;
if (@AMBIENT@ && u_ambient.a < 0.5) {
    host_graph(@CONTEXT@host_own(vec3(0.25)), ctx_main_light_direction, ctx_main_light_color, 1.0,
               ctx_position, 0, false, host_none, host_none, 1.0, host_sum, host_result, host_alpha);
    ALBEDO = host_as_output(max(host_light_for(host_fogged(host_result + host_emission, host_clearness)) - host_unlit, 0.0) * 4.0);
}
#else
ALBEDO = host_as_output(host_unlit);
#endif
