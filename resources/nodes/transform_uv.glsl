void node_transform_uv(vec2 uv, vec2 tiling, vec2 offset, float rotation, vec2 velocity, float time, out vec2 out_uv) {
    out_uv = (ink_turn(uv - 0.5, rotation) + 0.5) * tiling + offset + velocity * time;
}
