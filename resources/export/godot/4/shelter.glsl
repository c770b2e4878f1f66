// The map holds heights as three digits of five bits, which survive every renderer's colour buffer.
float host_open_texel(vec3 at, ivec2 texel) {
    vec3 stored = texelFetch(u_shelter_map, clamp(texel, ivec2(0), textureSize(u_shelter_map, 0) - 1), 0).rgb;
    return step(dot(max(round((stored * 255.0 - 96.0) / 5.0), 0.0), vec3(1024.0, 32.0, 1.0)), max(at.z, 0.0) * 32767.0);
}

float host_open_at(vec3 at, vec2 shift) {
    vec2 place = at.xy * vec2(textureSize(u_shelter_map, 0)) + shift * vec2(1.0, -1.0) - 0.5;
    ivec2 corner = ivec2(floor(place));
    vec2 within = fract(place);
    float above = mix(host_open_texel(at, corner), host_open_texel(at, corner + ivec2(1, 0)), within.x);
    float below = mix(host_open_texel(at, corner + ivec2(0, 1)), host_open_texel(at, corner + ivec2(1, 1)), within.x);
    return at.xy == clamp(at.xy, 0.0, 1.0) ? mix(above, below, within.y) : 1.0;
}
