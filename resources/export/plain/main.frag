#if !DEPTH
layout(location = 0) out vec4 fragment;
#endif

void main() {
    @VALUES@
    @GRAPH@
#if !DEPTH
    float alpha = BLEND == 1 ? clamp(out_alpha, 0.0, 1.0) : 1.0;
    fragment = vec4(clamp(ink_encode(out_color), 0.0, 1.0) * alpha, alpha);
#endif
#if CUTOUT
    if (out_alpha < out_alpha_cutoff) discard;
#endif
}
