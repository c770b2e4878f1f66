float4 color = host_graph(i, front, host_sun(), host_sun());
@CUTOUT@float2 moved = (i.now.xy / i.now.w - i.before.xy / i.before.w) * 0.5;
#if UNITY_UV_STARTS_AT_TOP
moved.y = -moved.y;
#endif
return float4(unity_MotionVectorsParams.y == 0.0 ? float2(0.0, 0.0) : moved, 0.0, 0.0);
