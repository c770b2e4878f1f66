// For copies that are drawn together. Each has its axes in xyz, and its origin in their w.
varying vec3 host_x = corner.axis_x.xyz;
varying vec3 host_y = corner.axis_y.xyz;
varying vec3 host_z = corner.axis_z.xyz;
#define host_origin vec3(corner.axis_x.w, corner.axis_y.w, corner.axis_z.w)
#define host_metres (u_outline_scale < 0.0 ? host_mean_scale : u_outline_scale)
