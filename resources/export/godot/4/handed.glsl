if (host_handed) {
    light_direction = host_toward;
    light_color = host_incoming;
    light_shadow = host_shadow;
    @TERMS@
}
