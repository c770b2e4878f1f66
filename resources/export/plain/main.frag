#if !DEPTH
layout(location = 0) out vec4 fragment;
#endif

void main() {
    run_graph();
#if !DEPTH
    float alpha = BLEND == 1 ? clamp(result_alpha, 0.0, 1.0) : 1.0;
    fragment = vec4(clamp(ink_encode(result_color), 0.0, 1.0) * alpha, alpha);
#endif
#if CUTOUT
    if (result_alpha < result_alpha_cutoff) discard;
#endif
}
