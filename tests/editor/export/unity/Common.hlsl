// These headers stand in for Unity's. They declare what its manual documents, and the tests fill in their uniforms.

cbuffer StandIn {
    float4x4 unity_ObjectToWorld;
    float4x4 unity_WorldToObject;
    float4x4 unity_MatrixV;
    float4x4 glstate_matrix_projection;
    float4x4 unity_MatrixVP;
    float4 unity_OrthoParams;
    float4 _ScreenParams;
    float4 _ProjectionParams;
    float4 _Time;
    float4 stand_in_camera;
    float4 stand_in_ambient;
    // How many directional lights there are after the main one, how many lights in all, and the cast shadow.
    float4 stand_in_counts;
    // The main light comes first, then the other directional ones. A place's w is the range, or 0 for a direction.
    float4 stand_in_places[4];
    float4 stand_in_colors[4];
};

#define _WorldSpaceCameraPos (stand_in_camera.xyz)
#define UNITY_MATRIX_M unity_ObjectToWorld
#define UNITY_MATRIX_V unity_MatrixV
#define UNITY_MATRIX_P glstate_matrix_projection
#define UNITY_MATRIX_VP unity_MatrixVP
#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };
#define UNITY_LOOP [loop]

#if defined(INSTANCING_ON)
static uint unity_InstanceID;
#define UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SV_InstanceID;
#define UNITY_SETUP_INSTANCE_ID(from) unity_InstanceID = from.instanceID
#define UNITY_TRANSFER_INSTANCE_ID(from, to) to.instanceID = from.instanceID
#else
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_SETUP_INSTANCE_ID(from)
#define UNITY_TRANSFER_INSTANCE_ID(from, to)
#endif
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(to)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(from)
