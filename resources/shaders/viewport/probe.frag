// While `probe_on`, a ramp reads as a flat `probe_level`, and the first place that is read is noted.
bool probe_on, probe_seen;
float probe_level;
vec2 probe_at;

vec3 probed_ramp(sampler2D ramp, vec2 at) {
    probe_at = probe_on && !probe_seen ? at : probe_at;
    probe_seen = probe_seen || probe_on;
    return probe_on ? vec3(probe_level) : textureLod(ramp, at, 0.0).rgb;
}

// A node's reading of the ramp matters as much as the picture changes between a black ramp and a white one.
@FUNCTIONS@void main() {
    @VALUES@
    vec3 emission = host_emission;
    vec2 uv = ctx_uv, own_alphas, model_alphas = host_model_alphas;
    fragment = vec4(0.0, 0.0, 0.0, u_part);
    for (int probe_call = 0; probe_call < host_probed_calls; ++probe_call) {
        probe_seen = false;
        // A loop that cannot be unrolled, so that the graph is compiled once.
        vec3 change = vec3(0.0);
        for (probe_level = 0.0; probe_level <= u_one; ++probe_level) {
            @GRAPH@
            change = abs(host_shown_color - change);
            own_alphas = vec2(out_alpha, out_alpha_cutoff);
        }
        float weight = max(change.r, max(change.g, change.b));
        if (weight > fragment.z) fragment.xyz = vec3(clamp(probe_at, 0.0, 1.0), weight);
    }
    apply_transparency(uv, own_alphas, model_alphas);
}
