struct Light {
    half3 direction;
    half3 color;
    float distanceAttenuation;
    half shadowAttenuation;
    uint layerMask;
};

Light stand_in_light(uint index, float3 position, half shadow) {
    float4 place = stand_in_places[index];
    float3 toward = place.w > 0.0 ? place.xyz - position : place.xyz;
    float window = saturate(1.0 - pow(length(toward) / max(place.w, 0.001), 4.0));
    Light light;
    light.direction = normalize(toward);
    light.color = stand_in_colors[index].rgb;
    light.distanceAttenuation = place.w > 0.0 ? window * window / dot(toward, toward) : 1.0;
    light.shadowAttenuation = shadow;
    light.layerMask = 1u;
    return light;
}

Light GetMainLight() { return stand_in_light(0u, float3(0.0, 0.0, 0.0), 1.0); }
Light GetMainLight(float4 inShadowMap, float3 position, half4 mask) { return stand_in_light(0u, position, stand_in_counts.z); }
Light GetAdditionalLight(uint index, float3 position, half4 mask) { return stand_in_light(index + 1u, position, stand_in_counts.z); }
half3 SampleSH(half3 normal) { return stand_in_ambient.rgb; }
half3 SampleProbeVolumePixel(half3 ofVertex, float3 position, float3 normal, float3 view, float2 pixel) { return stand_in_ambient.rgb; }
float4 TransformWorldToShadowCoord(float3 position) { return float4(position, 0.0); }
float3 ApplyShadowBias(float3 position, float3 normal, float3 toward) { return position; }

// In Forward+ the count is 0, and the loop needs `inputData` and leaves out the directional lights.
#if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
#define URP_FP_DIRECTIONAL_LIGHTS_COUNT ((uint)stand_in_counts.x)
int GetAdditionalLightsCount() { return 0; }
uint stand_in_cluster_end(InputData place) { return (uint)stand_in_counts.y - 1u; }
#define LIGHT_LOOP_BEGIN(count) \
    for (uint lightIndex = URP_FP_DIRECTIONAL_LIGHTS_COUNT; lightIndex < stand_in_cluster_end(inputData); ++lightIndex) {
#else
int GetAdditionalLightsCount() { return (int)stand_in_counts.y - 1; }
#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0u; lightIndex < count; ++lightIndex) {
#endif
#define LIGHT_LOOP_END }
