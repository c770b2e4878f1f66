void node_math(int operation, float a, float b, bool limit, out float out_value) {
    float ratio = abs(b) > 0.000001 ? a / b : 0.0;
    float value = a + b;
    if (operation == 1) { value = a - b; }
    if (operation == 2) { value = a * b; }
    if (operation == 3) { value = ratio; }
    if (operation == 4) { value = min(ink_power(a, b), 1000000.0); }
    if (operation == 5) { value = min(a, b); }
    if (operation == 6) { value = max(a, b); }
    if (operation == 7) { value = abs(a - b); }
    if (operation == 8) { value = fract(ratio) * b; }
    if (operation == 9) { value = floor(ratio) * b; }
    if (operation == 10) { value = sin(a) * b; }
    if (operation == 11) { value = 1.0 - step(a, b); }
    if (operation == 12) { value = 1.0 - step(b, a); }
    out_value = limit ? ink_saturate(value) : value;
}
