void node_adjust_color(vec3 color, float hue, float saturation, float brightness, out vec3 out_color) {
    vec3 grey = vec3(0.57735027, 0.57735027, 0.57735027);
    float c = cos(radians(hue));
    vec3 turned = color * c + cross(grey, color) * sin(radians(hue)) + grey * (dot(grey, color) * (1.0 - c));
    out_color = max(mix(ink_splat3(ink_luminance(turned)), turned, saturation) * brightness, 0.0);
}
