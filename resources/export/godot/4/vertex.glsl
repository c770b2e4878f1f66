@EARLY_VALUES@if (host_idle) {
    POSITION = PROJECTION_MATRIX * (VIEW_MATRIX * vec4(ctx_rest_position, 1.0));
} else {
    @VALUES@
    @GRAPH@
    POSITION = PROJECTION_MATRIX * (VIEW_MATRIX * vec4(host_drawn, 1.0));
    VERTEX = (VIEW_MATRIX * vec4(IN_SHADOW_PASS ? host_placed : host_shaded_point, 1.0)).xyz;
    NORMAL = normalize((VIEW_MATRIX * vec4(host_normal, 0.0)).xyz);
    // Caps cast no shadow.
    if (IN_SHADOW_PASS && host_mesh_snow_hold.x > 0.0) {
        POSITION = vec4(0.0, 0.0, 0.0, 1.0);
    }
}
