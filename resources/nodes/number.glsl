void node_number(float value, out float out_value) {
    out_value = value;
}
