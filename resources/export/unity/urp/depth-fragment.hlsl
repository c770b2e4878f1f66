float4 color = host_graph(i, front, host_sun(), host_sun());
@CUTOUT@return i.pos.zzzz;
