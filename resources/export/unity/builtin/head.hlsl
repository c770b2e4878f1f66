#include "UnityCG.cginc"
#include "Lighting.cginc"

@SHARED@// Only the base pass is told of the main light and the ambient light.
HostLight host_sun() {
#if defined(UNITY_PASS_FORWARDBASE)
    return host_light(_WorldSpaceLightPos0.xyz, _LightColor0.rgb, 1.0);
#else
    return (HostLight)0;
#endif
}

float3 host_ambient(float3 position, float3 normal) {
#if defined(UNITY_PASS_FORWARDBASE)
    return ShadeSH9(half4(normal, 1.0));
#else
    return float3(0.0, 0.0, 0.0);
#endif
}

