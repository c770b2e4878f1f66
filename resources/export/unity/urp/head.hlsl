#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

@SHARED@HostLight host_sun() {
    Light light = GetMainLight();
    return host_light(light.direction, light.color * light.distanceAttenuation, 1.0);
}

float3 host_ambient(float3 normal) {
    return SampleSH(normal);
}

