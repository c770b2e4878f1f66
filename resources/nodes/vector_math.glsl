void node_vector_math(int operation, vec3 a, vec3 b, out vec3 out_vector, out float out_length, out float out_dot) {
    vec3 value = a + b;
    if (operation == 1) { value = a - b; }
    if (operation == 2) { value = a * b; }
    if (operation == 3) { value = cross(a, b); }
    if (operation == 4) { value = ink_unit(a + b); }
    if (operation == 5) { value = reflect(a, ink_unit(b)); }
    out_vector = value;
    out_length = length(value);
    out_dot = dot(a, b);
}
