void node_mix(int mode, vec3 base, vec3 top, float amount, out vec3 out_color) {
    vec3 blended = top;
    if (mode == 1) { blended = base * top; }
    if (mode == 2) { blended = base + top; }
    if (mode == 3) { blended = base + top - base * top; }
    if (mode == 4) {
        vec3 upper = step(vec3(0.5, 0.5, 0.5), base);
        blended = mix(2.0 * base * top, 1.0 - 2.0 * (1.0 - base) * (1.0 - top), upper);
    }
    if (mode == 5) { blended = min(base, top); }
    if (mode == 6) { blended = max(base, top); }
    if (mode == 7) { blended = max(base - top, 0.0); }
    out_color = mix(base, blended, ink_saturate(amount));
}
