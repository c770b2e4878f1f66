void node_time(float speed, float ctx_time, out float out_time, out float out_wave) {
    out_time = ctx_time * speed;
    out_wave = 0.5 - 0.5 * cos(out_time * 6.2831853);
}
