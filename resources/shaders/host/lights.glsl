// What hosts share of finding a light. These are the values of a stage that has none.

vec3 ctx_ambient = vec3(0.0, 0.0, 0.0);
vec3 ctx_main_light_direction = vec3(0.0, 0.0, 0.0);
vec3 ctx_main_light_color = vec3(0.0, 0.0, 0.0);
float ctx_main_light_shadow = 1.0;

float host_falloff(float span, float range) {
    float nearness = max(1.0 - span / range, 0.0);
    return nearness * nearness;
}

// Engines multiply a light's colour by its intensity before a shader sees it, and only the colour has a space.
// Its brightest channel is taken for the intensity.
vec3 host_own_light(vec3 light) {
    float peak = max(max(light.r, light.g), max(light.b, 0.000001));
    return host_own(light / peak) * peak;
}

// Where a point reads a shadow map from, so that it needs no bias of the light's. `radius` is the model's.
vec3 host_shadow_point(vec3 position, vec3 normal, vec3 toward, float texel, float radius, bool displaced) {
    // Toward the terminator a smooth-shaded mesh's own facets shade each other, so it looks from further out.
    float grazing = 1.0 - abs(dot(normal, toward));
    // The normal knows nothing of the slopes that an offset made.
    float nearer = texel + (displaced ? 0.025 * radius : 0.0);
    return position + (normal * (2.0 * texel + 0.016 * radius * grazing * grazing) + toward * nearer);
}
