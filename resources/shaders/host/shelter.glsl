// How much of the falling snow reaches a point, by a depth map that was drawn along its fall. An adapter gives
// host_shelter_place, from the world to the map, and host_shelter_tap, which is 1 in the open so many texels from there.
// editor/export/engine/OpenSky.cpp compiles this file as C++, so it has no swizzles and scales vectors only by floats.

float host_open_sky(vec3 position, vec3 normal, vec3 snowfall, float texel, bool subdivided) {
    // There it is found only at vertices, which lie further apart than the taps.
    int taps = subdivided ? 4 : 12;
    // Far enough out that a slope does not shelter itself from the disc of taps.
    float clearance = texel * (1.0 + 5.0 * length(cross(normal, snowfall)));
    vec3 at = host_shelter_place(position + normal * clearance);
    float open = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        float angle = float(tap) * 2.3999632;
        float reach = 4.0 * sqrt((float(tap) + 0.5) / float(taps));
        open += host_shelter_tap(at, vec2(cos(angle), sin(angle)) * reach);
    }
    return open / float(taps);
}
