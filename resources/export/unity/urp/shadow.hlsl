#pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW

float3 _LightDirection;
float3 _LightPosition;

struct HostVaryings {
    @VARYINGS@
};

void host_project(HostMesh v, float3 position, float3 normal, inout HostVaryings o) {
#if defined(_CASTING_PUNCTUAL_LIGHT_SHADOW)
    o.pos = TransformWorldToHClip(ApplyShadowBias(position, normal, normalize(_LightPosition - position)));
#else
    o.pos = TransformWorldToHClip(ApplyShadowBias(position, normal, _LightDirection));
    // What stands before the map's near plane is pressed onto it, and still casts.
    #if UNITY_REVERSED_Z
    o.pos.z = min(o.pos.z, UNITY_NEAR_CLIP_VALUE);
    #else
    o.pos.z = max(o.pos.z, UNITY_NEAR_CLIP_VALUE);
    #endif
#endif
}

