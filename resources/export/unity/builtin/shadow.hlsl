#pragma multi_compile_shadowcaster

struct HostVaryings {
    V2F_SHADOW_CASTER_NOPOS
    @VARYINGS@
};

void host_project(HostMesh v, float3 position, float3 normal, inout HostVaryings o) {
    v.vertex = mul(unity_WorldToObject, float4(position, 1.0));
    TRANSFER_SHADOW_CASTER_NOPOS(o, o.pos)
}

