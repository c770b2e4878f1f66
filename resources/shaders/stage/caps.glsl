// For a mesh that has been given caps, as renderer/scene/SnowCaps.h does. It holds while `host_capped` is true.
vertex vec3 ctx_snow_way = (host_x * host_mesh_snow_way.x + host_y * host_mesh_snow_way.y + host_z * host_mesh_snow_way.z) / host_mean_scale;
varying vec4 ctx_snow_hold = host_mesh_snow_hold;
// A cap with no depth must not fight with what it lies on.
varying vec3 host_placed = ctx_rest_position + out_offset + vec3(0.0, ctx_snow_hold.x > 0.0 ? 0.002 + 0.0003 * distance(ctx_rest_position, host_camera) : 0.0, 0.0);
#define host_ink ctx_nearness * (ctx_weather.x > 0.0 ? ctx_snow_hold.w : max(ctx_snow_hold.w, step(ctx_snow_hold.x, 0.0)))
// Its edges stay put, so their strokes do. The hull of a rim with no ink sinks, or it would show where the rim folds.
float host_lift = host_capped ? (ctx_snow_hold.x > 0.0 ? 1.0 - ctx_snow_hold.w : 0.0) : (host_displaced ? length(out_offset) : 0.0);

// Shelter fades out before its map ends.
varying float host_reach = 1.0 - smoothstep(0.8, 1.0, distance(ctx_rest_position.xz, u_near.xy) / u_near.z);
bool host_on_floor = ctx_snow_hold.x > 9.0 && ctx_snow_hold.z == 0.0;
vec3 host_cap_disc = ctx_snow_hold.x > 0.0 && host_reach > 0.0 ? host_open_disc(ctx_rest_position + vec3(0.0, host_on_floor ? 0.35 + ctx_snow_hold.y : 1.2, 0.0), host_on_floor ? 1.1 : 0.7, 16) : vec3(1.0, 0.0, 0.0);
varying float host_corner_sky = host_capped ? host_cap_disc.x : host_sky_here;
#define host_level_sky host_open_level(ctx_rest_position, ctx_normal, ctx_snow_hold, host_corner_sky, host_reach)
float ctx_open_sky = host_capped ? host_level_sky : (host_subdivided ? host_corner_sky : host_sky_here);
vertex float ctx_open_sky = host_capped ? host_level_sky : host_corner_sky;
varying vec3 ctx_bank = host_on_floor ? host_bank(host_cap_disc) * host_reach : vec3(0.0);
