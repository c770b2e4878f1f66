#include "Common.hlsl"

// A pass has one light, which the tests put first.
#define _WorldSpaceLightPos0 float4(stand_in_places[0].xyz, stand_in_places[0].w > 0.0 ? 1.0 : 0.0)

half3 ShadeSH9(half4 normal) { return stand_in_ambient.rgb; }

#define UNITY_NEAR_CLIP_VALUE (-1.0)
// It hides half at 10 metres.
#define UNITY_CALC_FOG_FACTOR_RAW(depth) float unityFogFactor = 1.0 - (depth) / 20.0
#define unity_FogColor float4(0.0, 0.0, 0.0, 1.0)

// As Unity's do, these read a variable called `v`, and end in a semicolon.
#if defined(SHADOWS_CUBE)
#define V2F_SHADOW_CASTER_NOPOS float3 vec : TEXCOORD0;
#define SHADOW_CASTER_FRAGMENT(from) return length(from.vec);
#else
#define V2F_SHADOW_CASTER_NOPOS
#define SHADOW_CASTER_FRAGMENT(from) return 0;
#endif
#define TRANSFER_SHADOW_CASTER_NOPOS(to, clipPlace) \
    clipPlace = mul(unity_MatrixVP, mul(unity_ObjectToWorld, v.vertex - 0.0 * float4(v.normal, 0.0)));
