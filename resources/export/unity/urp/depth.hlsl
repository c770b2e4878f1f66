
struct HostVaryings {
    @VARYINGS@
};

void host_project(HostMesh v, float3 position, float3 normal, inout HostVaryings o) {}

