#pragma instancing_options renderinglayer
#pragma multi_compile_fog
#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
#pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
#pragma multi_compile _ _LIGHT_LAYERS
#pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
#pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
#pragma multi_compile_fragment _ _LIGHT_COOKIES
#if UNITY_VERSION >= 60000000
#pragma multi_compile _ PROBE_VOLUMES_L1 PROBE_VOLUMES_L2
#pragma target 4.5 PROBE_VOLUMES_L1 PROBE_VOLUMES_L2
#endif
#if UNITY_VERSION >= 60010000
#pragma multi_compile _ _CLUSTER_LIGHT_LOOP
#else
#pragma multi_compile _ _FORWARD_PLUS
#endif

struct HostVaryings {
    @VARYINGS@
};

void host_project(HostMesh v, float3 position, float3 normal, inout HostVaryings o) {}

HostLight host_from_unity(Light light) {
    float strength = light.distanceAttenuation;
#if defined(_LIGHT_LAYERS)
    strength *= IsMatchingLightLayer(light.layerMask, GetMeshRenderingLayer()) ? 1.0 : 0.0;
#endif
    return host_light(light.direction, light.color * strength, light.shadowAttenuation);
}

HostLight host_lamp(uint index, float3 position) {
    return host_from_unity(GetAdditionalLight(index, position, half4(1.0, 1.0, 1.0, 1.0)));
}

