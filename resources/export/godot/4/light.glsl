vec3 host_toward = normalize((INV_VIEW_MATRIX * vec4(LIGHT, 0.0)).xyz);
int host_listed = host_find_listed(host_toward, LIGHT_IS_DIRECTIONAL, ctx_position);
// The graph has counted a listed light that casts no shadow.
if (host_listed < 0 || u_light_color[max(host_listed, 0)].a > 0.5) {
    vec3 host_incoming = host_own_light(LIGHT_COLOR / PI) * (LIGHT_IS_DIRECTIONAL ? 1.0 : ATTENUATION);
    float host_shadow = LIGHT_IS_DIRECTIONAL ? ATTENUATION : 1.0;
    if (host_listed >= 0) {
        host_toward = host_toward_listed(host_listed, ctx_position);
        host_incoming = host_color_of_listed(host_listed, ctx_position);
        host_shadow = clamp(ATTENUATION / max(host_reach_of_listed(host_listed, ctx_position).x, 0.00001), 0.0, 1.0);
    }
    bool host_leads = host_listed == 0 && u_sun_leads;
    // Compatibility gives each shadowed light a pass that knows nothing of the others, and adds them up in sRGB.
    bool host_apart = u_compatibility && (host_listed >= 0 || u_sun_leads);
    int host_earlier = host_apart ? (host_listed < 0 ? u_light_count : host_listed) : 0;
    vec3 host_sum = host_apart ? host_none : DIFFUSE_LIGHT;
    vec3 host_before = host_none;
    vec3 host_after = host_none;
    vec2 host_alpha;
    for (int host_run = host_leads ? 1 : 0; host_run < 2; ++host_run) {
        host_before = host_after;
        host_graph(@CONTEXT@host_ambient, ctx_main_light_direction, ctx_main_light_color,
                   host_run == 1 && host_listed == 0 ? host_shadow : 1.0, ctx_position, host_earlier, host_run == 1,
                   host_toward, host_incoming, host_shadow, host_sum, host_after, host_alpha);
    }
    if (host_apart) {
        vec3 host_old = host_leads ? host_none : clamp(host_fogged(host_before + host_emission, host_clearness), 0.0, 1.0);
        SPECULAR_LIGHT = host_light_for(host_srgb_of(SPECULAR_LIGHT) + host_fogged(host_after + host_emission, host_clearness) - host_old);
    } else {
        vec3 host_old = host_leads ? host_emission : host_unfogged(host_srgb_of(BACKLIGHT + SPECULAR_LIGHT + DIFFUSE_LIGHT * ALBEDO), host_clearness);
        DIFFUSE_LIGHT = host_sum;
        SPECULAR_LIGHT = host_light_for(host_fogged(host_old + host_after - host_before, host_clearness)) - BACKLIGHT - host_sum * ALBEDO;
    }
}
