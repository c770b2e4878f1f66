// `host_one` is the light that the lighting nodes start with.
float4 host_graph(HostVaryings i, bool front, HostLight host_main, HostLight host_one) {
    @BODY@
}

float4 host_fragment(HostVaryings i, bool front : SV_IsFrontFace) : SV_Target {
    UNITY_SETUP_INSTANCE_ID(i);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i);
    float3 position = host_mirror(host_placed);
    @FRAGMENT@
}
