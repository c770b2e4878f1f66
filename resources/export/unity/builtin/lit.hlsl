#pragma @VARIANTS@
#pragma skip_variants LIGHTMAP_ON DYNAMICLIGHTMAP_ON DIRLIGHTMAP_COMBINED LIGHTMAP_SHADOW_MIXING SHADOWS_SHADOWMASK VERTEXLIGHT_ON
#pragma multi_compile_fog
#include "AutoLight.cginc"

struct HostVaryings {
    UNITY_SHADOW_COORDS(1)
    @VARYINGS@
};

void host_project(HostMesh v, float3 position, float3 normal, inout HostVaryings o) {
    v.vertex = mul(unity_WorldToObject, float4(position, 1.0));
    UNITY_TRANSFER_SHADOW(o, v.uv);
}

float host_cast_shadow(HostVaryings i, float3 position) {
    return UNITY_SHADOW_ATTENUATION(i, position);
}

// Unity multiplies a light's fading by its shadow, and the nodes want them apart.
#undef UNITY_SHADOW_ATTENUATION
#define UNITY_SHADOW_ATTENUATION(varyings, place) 1.0

