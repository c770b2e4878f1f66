out vec4 fragment;
// What a probe reports for this part.
uniform float u_part;

#if COLOR
vec3 shown_color() {
    return clamp(ink_encode(result_color + (EMITS == 1 ? model_emission() : vec3(0.0))), 0.0, 1.0);
}
#endif

void main() {
    find_context(TWO_SIDED == 0 || gl_FrontFacing ? 1.0 : 0.0);
#if PROBE
    // A node's reading of the ramp matters as much as the picture changes between a black ramp and a white one.
    fragment = vec4(0.0, 0.0, 0.0, u_part);
    probe_on = false;
    for (probe_call = 0; probe_call < PROBED_CALLS; ++probe_call) {
        probe_seen = false;
        // A loop that cannot be unrolled, so that the graph is compiled once.
        vec3 change = vec3(0.0);
        for (probe_level = 0.0; probe_level <= u_one; ++probe_level) {
            run_graph();
            change = abs(shown_color() - change);
        }
        float weight = max(change.r, max(change.g, change.b));
        if (weight > fragment.z) fragment.xyz = vec3(clamp(probe_at, 0.0, 1.0), weight);
    }
    apply_transparency();
#else
    run_graph();
#if COLOR
    fragment = vec4(shown_color(), 1.0);
    fragment *= apply_transparency();
#else
    fragment = vec4(0.0, 0.0, 0.0, u_part);
    apply_transparency();
#endif
#endif
}
