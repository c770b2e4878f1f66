#include "Common.hlsl"

// A pass has one light, which the tests put first.
#define _WorldSpaceLightPos0 float4(stand_in_places[0].xyz, stand_in_places[0].w > 0.0 ? 1.0 : 0.0)

half3 ShadeSH9(half4 normal) { return stand_in_ambient.rgb; }

#if defined(FOG_LINEAR)
#define UNITY_FOG_COORDS(slot) float fogCoord : TEXCOORD##slot;
#define UNITY_TRANSFER_FOG(to, clipPlace) to.fogCoord = (clipPlace).z
#define UNITY_APPLY_FOG(depth, color) color.rgb *= saturate(depth)
#else
#define UNITY_FOG_COORDS(slot)
#define UNITY_TRANSFER_FOG(to, clipPlace)
#define UNITY_APPLY_FOG(depth, color)
#endif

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
