UNITY_LIGHT_ATTENUATION(fading, i, position);
float3 toward = _WorldSpaceLightPos0.xyz - position * _WorldSpaceLightPos0.w;
HostLight light = host_light(toward, _LightColor0.rgb * fading, @SHADOW@);
#if defined(UNITY_PASS_FORWARDADD)
// The change that this light makes to the graph.
float4 color = host_graph(i, front, host_sun(), light);
light.color = float3(0.0, 0.0, 0.0);
color.rgb -= host_graph(i, front, host_sun(), light).rgb;
#else
float4 color = host_graph(i, front, light, light);
#endif
@CUTOUT@#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
UNITY_CALC_FOG_FACTOR_RAW(host_fog_depth(position));
#if defined(UNITY_PASS_FORWARDADD)
color.rgb *= saturate(unityFogFactor);
#else
color.rgb = lerp(unity_FogColor.rgb, color.rgb, saturate(unityFogFactor));
#endif
#endif
return color;
