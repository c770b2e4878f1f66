#ifdef SHELTER_MAP
// A depth map drawn along the snow's fall. The matrix leads from the world to its coordinates and depths.
// A host that may have no loose uniforms defines these three names as macros.
#ifndef u_shelter_map
uniform highp sampler2DShadow u_shelter_map;
uniform mat4 u_shelter_matrix;
// Toward where the snow comes from, and a texel's size in metres.
uniform vec4 u_shelter_fall;
#endif

float open_sky_at(vec3 point, vec3 facing) {
    // A slope looks from further out, or the disc of taps would find the slope itself.
    point += facing * (u_shelter_fall.w * (1.0 + 5.0 * length(cross(facing, u_shelter_fall.xyz))));
    vec3 at = (u_shelter_matrix * vec4(point, 1.0)).xyz;
    vec2 texel = 1.0 / vec2(textureSize(u_shelter_map, 0));
    float open = 0.0;
    for (float tap = 0.0; tap < 12.0; tap += 1.0) {
        vec2 spiral = vec2(cos(tap * 2.3999632), sin(tap * 2.3999632)) * (4.0 * sqrt((tap + 0.5) / 12.0));
        open += textureLod(u_shelter_map, vec3(at.xy + spiral * texel, clamp(at.z, 0.0, 1.0)), 0.0);
    }
    return at.xy == clamp(at.xy, 0.0, 1.0) ? open / 12.0 : 1.0;
}
#else
float open_sky_at(vec3 point, vec3 facing) {
    return 1.0;
}
#endif
