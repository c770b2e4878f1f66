#define UNITY_SHADOW_COORDS(slot) float4 _ShadowCoord : TEXCOORD##slot;
#define UNITY_TRANSFER_SHADOW(to, lightmapUv) to._ShadowCoord = to.pos + v.vertex;
#define UNITY_SHADOW_ATTENUATION(from, position) (stand_in_counts.z)

float stand_in_fading(float3 position) {
    float4 place = stand_in_places[0];
    float squared = pow(distance(position, place.xyz) / max(place.w, 0.001), 2.0);
    return place.w > 0.0 ? saturate((1.0 - squared) / 0.36) / (1.0 + 25.0 * squared) : 1.0;
}

#define UNITY_LIGHT_ATTENUATION(name, from, position) \
    float3 lightCoord = position; \
    float shadow = UNITY_SHADOW_ATTENUATION(from, position); \
    float name = stand_in_fading(lightCoord) * shadow;
