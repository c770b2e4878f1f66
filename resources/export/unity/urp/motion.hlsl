struct HostVaryings {
    float4 now : TEXCOORD0;
    float4 before : TEXCOORD1;
    @VARYINGS@
};

void host_project(HostMesh v, float3 position, float3 normal, inout HostVaryings o) {
    float3 offset = position - mul(UNITY_MATRIX_M, v.vertex).xyz;
    float3 before = mul(UNITY_PREV_MATRIX_M, float4(unity_MotionVectorsParams.x > 0.0 ? v.before : v.vertex.xyz, 1.0)).xyz;
    o.now = mul(_NonJitteredViewProjMatrix, float4(position, 1.0));
    o.before = mul(_PrevViewProjMatrix, float4(before + offset, 1.0));
}

