HostVaryings host_vertex(HostMesh v) {
    HostVaryings o = (HostVaryings)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_TRANSFER_INSTANCE_ID(v, o);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o);
    HostLight host_main = host_sun();
    HostLight host_one = host_main;
    @VALUES@
    @GRAPH@
    o.pos = mul(UNITY_MATRIX_VP, float4(host_mirror(host_drawn), 1.0));
    o.clip_place = o.pos;
    host_project(v, host_mirror(host_drawn), host_mirror(host_normal), o);
    return o;
}

