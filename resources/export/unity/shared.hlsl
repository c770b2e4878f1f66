@MATERIAL@
// Direct3D 11 has 16 samplers, the pipeline's among them. Unity reads these ones' settings from their names.
SamplerState sampler_point_clamp_shared;
SamplerState sampler_linear_clamp_shared;
SamplerState sampler_trilinear_repeat_shared;

// The editor scripts fill TEXCOORD3 and the last three. A mesh without them is drawn as it is.
struct HostMesh {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
    float4 color : COLOR;
    float2 uv : TEXCOORD0;
    float3 rest : TEXCOORD3;
    float3 before : TEXCOORD4;
    float4 mask_uv : TEXCOORD5;
    float4 extra : TEXCOORD6;
    float4 stroke : TEXCOORD7;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// In Unity's space and colours. The colour has faded with distance, but not with shadow.
struct HostLight {
    float3 direction;
    float3 color;
    float shadow;
};

struct HostMap {
    Texture2D pixels;
    SamplerState sampling;
    float width;
    // 1 for colours, 2 for normals, and 0 for other data.
    int holds;
};

HostLight host_light(float3 direction, float3 color, float shadow) {
    HostLight light;
    light.direction = direction;
    light.color = color;
    light.shadow = shadow;
    return light;
}

HostMap host_map(Texture2D pixels, SamplerState sampling, float width, int holds) {
    HostMap map;
    map.pixels = pixels;
    map.sampling = sampling;
    map.width = width;
    map.holds = holds;
    return map;
}

// The nodes work in a right-handed space: Unity's with X turned round, as its model importers have it.
float3 host_mirror(float3 place) {
    return float3(-place.x, place.y, place.z);
}

float3 host_column(float4 which) {
    return host_mirror(mul(UNITY_MATRIX_M, which).xyz);
}

bool host_project_is_linear() {
#if defined(UNITY_COLORSPACE_GAMMA)
    return false;
#else
    return true;
#endif
}

#define host_vec2(x) ((float2)(x))
#define host_vec3(x) ((float3)(x))
#define host_vec4(x) ((float4)(x))
#define HOST_MOD(x, y) ((x) - (y) * floor((x) / (y)))
#define textureLod(map, uv, level) map.pixels.SampleLevel(map.sampling, uv, level)
#define u_heat inkfrost_heat
#define u_heat_count inkfrost_air.z

// From the near plane. Clip depth would be wrong under an orthographic camera.
float host_fog_depth(float3 position) {
    return max(-mul(UNITY_MATRIX_V, float4(position, 1.0)).z - _ProjectionParams.y, 0.0);
}

