vec4 flake_dice(int flake) {
    uvec4 bits = uint(flake) * uvec4(747796405u, 2891336453u, 277803737u, 1597334677u) + 12345u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    bits = (bits ^ (bits >> 13u)) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}

// Each flake keeps its place in the world, and repeats in a box that goes along with the camera. w is its opacity.
vec4 flake_place(int flake, vec3 camera, vec3 forward, vec2 wind, float seconds) {
    vec4 luck = flake_dice(flake);
    // A third of them lie in a smaller box, so that some pass close by.
    float side = flake % 3 == 0 ? 12.0 : 30.0;
    vec3 centre = camera + forward * (0.42 * side);
    float phase = seconds * (0.8 + luck.w) + luck.x * 40.0;
    vec3 travel = vec3(wind.x, -1.1, wind.y) * seconds * (0.75 + 0.5 * luck.w) + 0.25 * vec3(sin(phase), 0.0, cos(1.3 * phase));
    vec3 place = fract(luck.xyz + (travel - centre) / side) - 0.5;
    vec3 edge = abs(place);
    vec3 position = centre + place * side;
    return vec4(position, (1.0 - smoothstep(0.42, 0.5, max(edge.x, max(edge.y, edge.z)))) * smoothstep(0.6, 2.0, distance(position, camera)));
}

// Its radius as it is drawn, and its opacity: one that is smaller than a pixel fades, and does not flicker.
vec2 flake_size(int flake, float pixel) {
    float luck = flake_dice(flake).w;
    float size = 0.016 + 0.022 * luck * luck;
    float drawn = max(size, 1.1 * pixel);
    return vec2(drawn, size / drawn);
}

float flake_cover(vec2 within) {
    return 1.0 - smoothstep(0.55, 1.0, length(within));
}
