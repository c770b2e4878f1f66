for (int i = 0; i < u_light_count; ++i) {
    if (u_light_color[i].a < 0.5 || i < host_earlier) {
        light_direction = host_toward_listed(i, host_at);
        light_color = host_color_of_listed(i, host_at);
        light_shadow = 1.0;
        @TERMS@
    }
}
