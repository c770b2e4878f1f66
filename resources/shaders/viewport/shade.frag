@FUNCTIONS@void main() {
    @VALUES@
    vec3 emission = host_emission;
    @GRAPH@
    fragment = vec4(host_shown_color, 1.0);
    fragment *= apply_transparency(ctx_uv, vec2(out_alpha, out_alpha_cutoff), host_model_alphas);
}
