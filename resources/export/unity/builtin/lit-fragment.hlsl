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
@CUTOUT@UNITY_APPLY_FOG(i.fogCoord, color);
return color;
