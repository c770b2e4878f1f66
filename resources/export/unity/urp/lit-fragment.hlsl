#if defined(_MAIN_LIGHT_SHADOWS_SCREEN) && !defined(_SURFACE_TYPE_TRANSPARENT)
float4 in_shadow_map = float4(GetNormalizedScreenSpaceUV(i.pos), 0.0, 1.0);
#else
float4 in_shadow_map = TransformWorldToShadowCoord(position);
#endif
HostLight sun = host_from_unity(GetMainLight(in_shadow_map, position, half4(1.0, 1.0, 1.0, 1.0)));
float4 color = host_graph(i, front, sun, sun);
@CUTOUT@return float4(MixFog(color.rgb, ComputeFogFactorZ0ToFar(host_fog_depth(position))), color.a);
