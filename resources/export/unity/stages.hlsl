HostVaryings host_vertex(HostMesh v) {
    HostVaryings o = (HostVaryings)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_TRANSFER_INSTANCE_ID(v, o);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o);
    HostLight host_main = host_sun();
    HostLight host_one = host_main;
@VERTEX@
    o.pos = mul(UNITY_MATRIX_VP, float4(host_mirror(host_drawn), 1.0));
    o.clip_place = o.pos;
    host_project(v, host_mirror(host_drawn), host_mirror(host_normal), o);
    return o;
}

// `host_one` is the light that the lighting nodes start with.
float4 host_graph(HostVaryings i, bool host_front, HostLight host_main, HostLight host_one) {
@GRAPH@
}

float4 host_fragment(HostVaryings i, bool front : SV_IsFrontFace) : SV_Target {
    UNITY_SETUP_INSTANCE_ID(i);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i);
    float3 position = host_mirror(i.host_v_position.xyz);
@FRAGMENT@
}
