// What Godot and Unity share: a mesh that their scripts have prepared, and the model's surface as properties.

// `host_mesh_extra` is the smooth normal, and 2 + the open sky + twice the number of a stroke's corner, from 1.
// `host_mesh_stroke` is three packed directions.
#define host_framed host_mesh_normal, host_mesh_tangent.xyz
bool host_prepared = host_mesh_extra.w > 1.5;
float host_corner = host_prepared ? floor((host_mesh_extra.w - 1.5) * 0.5) - 1.0 : -1.0;
float host_baked_sky = host_prepared ? clamp(host_mesh_extra.w - 4.0 - 2.0 * host_corner, 0.0, 1.0) : 1.0;
varying float host_corner_sky = host_baked_sky;
#define ctx_open_sky host_corner_sky
vec3 host_mesh_smooth_normal = host_prepared ? host_from_frame(host_mesh_extra.xyz, host_framed) : host_mesh_normal;
vec3 host_mesh_edge = host_from_frame(host_unpacked(host_mesh_stroke.x), host_framed);
vec3 host_mesh_first_face = host_from_frame(host_unpacked(host_mesh_stroke.y), host_framed);
vec3 host_mesh_second_face = host_from_frame(host_unpacked(host_mesh_stroke.z), host_framed);

// A direction folded onto an octahedron, with 11 bits for each of its two coordinates.
vec3 host_unpacked(float code) {
    float high = floor(code / 4096.0);
    vec2 at = vec2(high, code - high * 4096.0 - 1024.0) / 1023.0 - 1.0;
    float z = 1.0 - abs(at.x) - abs(at.y);
    return normalize(vec3(at - (step(vec2(0.0, 0.0), at) * 2.0 - 1.0) * max(-z, 0.0), z));
}

// From the frame that a vertex's normal and tangent make, which follows skinning.
vec3 host_from_frame(vec3 direction, vec3 normal, vec3 tangent) {
    vec3 up = host_unit(normal, vec3(0.0, 1.0, 0.0));
    vec3 along = host_unit(tangent - up * dot(tangent, up), vec3(1.0, 0.0, 0.0));
    return along * direction.x + cross(up, along) * direction.y + up * direction.z;
}

vec3 host_property(vec3 color) {
    return host_own(color);
}

vec4 host_model_tint = vec4(host_property(host_model_color.rgb), host_model_color.a);
vec4 host_model_texel = host_texture(host_model_texture, ctx_uv);
float ctx_model_edge = host_hole_distance(host_model_texture, ctx_uv, 0.5, ctx_pixel_scale);
vec3 host_model_normal_texel = host_has(host_model_normal_map) ? host_texture(host_model_normal_map, ctx_uv).rgb : host_level_texel;
float ctx_antialias = host_smooth_edges ? 1.0 : 0.0;
