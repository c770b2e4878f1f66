// A footprint's hollow, and the wider ring of its rim, at a share of its radius.
vec2 print_marks(float away) {
    return vec2(1.0 - smoothstep(0.2, 0.5, away), 1.0 - smoothstep(0.5, 0.95, away));
}
