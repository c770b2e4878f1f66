void node_texture(sampler2D map, int usage, vec2 uv, vec2 tiling, vec2 offset, int wrap, vec3 empty, bool has_map,
                  out vec3 out_color, out float out_alpha) {
    vec4 texel = vec4(ink_encode(empty), 1.0);
    if (has_map) {
        vec2 at = uv * tiling + offset;
        if (wrap == 2) {
            at = 1.0 - abs(2.0 * fract(0.5 * at) - 1.0);
        }
        // Just inside the border, where the filter does not yet reach round to the other side of a 512-pixel image.
        texel = host_texture(map, wrap == 0 ? at : clamp(at, 0.001, 0.999));
    }
    out_color = usage == 0 ? ink_decode(texel.rgb) : texel.rgb;
    out_alpha = texel.a;
}
