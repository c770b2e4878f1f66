@FUNCTIONS@void main() {
    @VALUES@
    @GRAPH@
    fragment = vec4(0.0, 0.0, 0.0, u_part);
    apply_transparency(ctx_uv, vec2(out_alpha, out_alpha_cutoff), host_model_alphas);
}
