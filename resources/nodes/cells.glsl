void node_cells(float scale, float tilt, float wobble, vec3 stretch, vec3 position, vec3 normal, out float out_value,
                out vec3 out_normal, out float out_border) {
    vec3 at = ink_skew(position * stretch * scale);
    at += ink_noise(at * 3.0).xyz * (wobble * 0.25);
    vec3 corner = floor(at - 0.5);
    vec4 chosen = vec4(0.0, 0.0, 0.0, 0.0);
    float nearest = 9.0;
    float second = 9.0;
    for (float i = 0.0; i < 8.0; i += 1.0) {
        vec3 cell = corner + floor(fract(i * vec3(0.5, 0.25, 0.125)) * 2.0);
        vec4 dice = ink_random(cell);
        float away = length(cell + 0.2 + 0.6 * dice.xyz - at);
        second = min(second, max(away, nearest));
        chosen = away < nearest ? dice : chosen;
        nearest = min(nearest, away);
    }
    out_value = chosen.w;
    out_normal = ink_unit(ink_unit(normal) + (chosen.zxy * 2.0 - 1.0) * tilt);
    out_border = second - nearest;
}
