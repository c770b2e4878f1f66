void node_remap(float value, float from_low, float from_high, float to_low, float to_high, bool limit,
                out float out_value) {
    float span = from_high - from_low;
    float along = abs(span) > 0.000001 ? (value - from_low) / span : step(from_low, value);
    out_value = mix(to_low, to_high, limit ? ink_saturate(along) : along);
}
