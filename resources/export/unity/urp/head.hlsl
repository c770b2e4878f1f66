#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

@SHARED@HostLight host_sun() {
    Light light = GetMainLight();
    return host_light(light.direction, light.color * light.distanceAttenuation, 1.0);
}

float3 host_ambient(float3 position, float3 normal) {
#if defined(PROBE_VOLUMES_L1) || defined(PROBE_VOLUMES_L2)
    return SampleProbeVolumePixel(half3(0.0, 0.0, 0.0), position, normal, GetWorldSpaceNormalizeViewDir(position), float2(0.0, 0.0));
#else
    return SampleSH(normal);
#endif
}

