float4 color = host_graph(i, front, host_sun(), host_sun());
@CUTOUT@float3 normal = normalize(host_mirror(host_normal)) * (front ? 1.0 : -1.0);
#if defined(_GBUFFER_NORMALS_OCT)
normal = PackFloat2To888(saturate(PackNormalOctQuadEncode(normal) * 0.5 + 0.5));
#endif
return float4(normal, 0.0);
