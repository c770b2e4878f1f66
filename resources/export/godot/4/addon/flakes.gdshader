// Falling snow, which stays out from under roofs.
shader_type spatial;
render_mode unshaded, cull_disabled, fog_disabled, skip_vertex_transform;

uniform vec2 u_wind;
uniform vec4 u_color : source_color;
uniform sampler2D u_shelter_map : hint_default_black, filter_nearest, repeat_disable;
uniform mat4 u_shelter_matrix;
varying vec2 v_within;
varying flat float opacity;

@FLAKES@
@SHELTER@
void vertex() {
    vec4 place = flake_place(INSTANCE_ID, INV_VIEW_MATRIX[3].xyz, -INV_VIEW_MATRIX[2].xyz, u_wind, TIME);
    vec4 seen = VIEW_MATRIX * vec4(place.xyz, 1.0);
    vec2 size = flake_size(INSTANCE_ID, (PROJECTION_MATRIX * seen).w * 2.0 / abs(PROJECTION_MATRIX[1].y * VIEWPORT_SIZE.y));
    opacity = place.w * size.y * host_open_at((u_shelter_matrix * vec4(place.xyz, 1.0)).xyz, vec2(0.0));
    v_within = VERTEX.xy * 2.0;
    VERTEX = seen.xyz + vec3(v_within * (opacity > 0.0 ? size.x : 0.0), 0.0);
}

void fragment() {
    ALBEDO = u_color.rgb;
    ALPHA = opacity * flake_cover(v_within);
}
