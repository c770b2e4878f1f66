#include "Common.hlsl"

#define UNITY_REVERSED_Z 0
#define UNITY_NEAR_CLIP_VALUE (-1.0)
#define MAX_VISIBLE_LIGHTS 3
#define UNITY_PREV_MATRIX_M unity_MatrixPreviousM

cbuffer StandInMotion {
    float4x4 unity_MatrixPreviousM;
    float4x4 _NonJitteredViewProjMatrix;
    float4x4 _PrevViewProjMatrix;
    float4 unity_MotionVectorsParams;
};

struct InputData {
    float3 positionWS;
    float2 normalizedScreenSpaceUV;
};

float4 TransformWorldToHClip(float3 place) { return mul(unity_MatrixVP, float4(place, 1.0)); }
float2 GetNormalizedScreenSpaceUV(float4 pixel) { return pixel.xy / _ScreenParams.xy; }
float3 GetWorldSpaceNormalizeViewDir(float3 place) { return normalize(_WorldSpaceCameraPos - place); }
float ComputeFogFactorZ0ToFar(float depth) { return depth; }
float3 MixFog(float3 color, float factor) { return color; }
uint GetMeshRenderingLayer() { return 1u; }
bool IsMatchingLightLayer(uint ofLight, uint ofMesh) { return (ofLight & ofMesh) != 0u; }
float2 PackNormalOctQuadEncode(float3 normal) { return normal.xy; }
float3 PackFloat2To888(float2 pair) { return pair.xyy; }
