// From a mesh's attributes, which an adapter gives as host_mesh_NAME, to what nodes read of a point on its surface.

varying vec3 ctx_rest_position = host_x * host_mesh_position.x + host_y * host_mesh_position.y + host_z * host_mesh_position.z + host_origin;
// An adapter that can tell gives the position before skinning and morphs.
#define host_mesh_rest host_mesh_position
varying vec3 ctx_mesh_position = host_mesh_rest;
varying vec3 ctx_local_position = host_mesh_rest * host_scale;
varying vec3 host_placed = ctx_rest_position + out_offset;
varying vec3 host_normal = host_world_normal(host_mesh_normal, host_x, host_y, host_z);
varying vec3 host_smooth_normal = host_world_normal(host_mesh_smooth_normal, host_x, host_y, host_z);
varying vec4 host_tangent = vec4(host_x * host_mesh_tangent.x + host_y * host_mesh_tangent.y + host_z * host_mesh_tangent.z, host_mesh_tangent.w * host_handedness);

// It moves along the line of sight, so only its depth changes. What is seen edge on stays behind its neighbours.
#define host_show_through_unset host_placed
vec3 host_show_through_set = host_placed + ctx_view * (max(out_show_through, 0.0) * smoothstep(0.0, 0.5, dot(ctx_smooth_normal, ctx_view)));

vec3 ctx_position = host_placed;
vertex #define ctx_position ctx_rest_position
#define ctx_uv2 ctx_uv
#define ctx_uv3 ctx_uv
vec3 ctx_vertex_color = ink_decode(ctx_color.rgb);
float ctx_vertex_alpha = ctx_color.a;

#define host_front_facing gl_FrontFacing
float ctx_front = host_front ? 1.0 : 0.0;
vec3 host_front_normal = host_unit(host_normal, vec3(0.0, 1.0, 0.0));
vec3 ctx_normal = host_front_normal * (2.0 * ctx_front - 1.0);
vec3 ctx_smooth_normal = host_unit(host_smooth_normal, host_front_normal) * (2.0 * ctx_front - 1.0);

vec3 host_girth = host_unit(cross(ctx_object_up, host_front_normal), ctx_object_right);
vec3 ctx_tangent = host_unit(host_tangent.xyz - host_front_normal * dot(host_tangent.xyz, host_front_normal), host_girth);
vec3 ctx_bitangent = cross(host_front_normal, ctx_tangent) * (host_tangent.w < 0.0 ? -1.0 : 1.0);

// The slot's own surface. An adapter gives host_model_tint in the material's colour space, and as stored numbers
// host_model_texel and host_model_normal_texel. It gives ctx_model_edge too.
vec3 ctx_model_color = host_model_tint.rgb * ink_decode(host_model_texel.rgb);
float ctx_model_alpha = host_model_tint.a * host_model_texel.a;
vec3 ctx_model_normal = host_model_normal_texel * 2.0 - 1.0;
#define host_level_texel vec3(0.5, 0.5, 1.0)

// Nodes get the point before the offset, so that snow's lift does not raise it from under its own roof.
#define host_sky_here host_open_sky(ctx_rest_position, ctx_smooth_normal, host_snowfall, host_shelter_texel, host_subdivided)
varying float host_corner_sky = host_sky_here;
// A subdivided mesh has vertices as close together as the taps, so its pixels need take none of their own.
#define host_subdivided false
float ctx_open_sky = host_subdivided ? host_corner_sky : host_sky_here;
vertex #define ctx_open_sky host_corner_sky
