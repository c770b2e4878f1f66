// The lights that addons/inkfrost/lighting.gd lists, of which the first is the main one. A vertex sees these alone.
#define light_direction host_toward_listed(host_light, ctx_position)
#define light_color host_color_of_listed(host_light, ctx_position)
#define light_shadow 1.0
vec3 ctx_main_light_direction = u_light_count > 0 ? host_toward_listed(0, ctx_position) : host_none;
vec3 ctx_main_light_color = u_light_count > 0 ? host_color_of_listed(0, ctx_position) : host_none;
vec3 ctx_ambient = host_own(u_ambient.rgb);
// For a pixel, it is black unless it is one flat colour.
vec3 host_ambient = ctx_ambient * u_ambient.a;
// Godot reads its shadow maps at VERTEX, so that is moved as the viewport's own reading is.
bool host_lit_back = BOTH_SIDES && max(dot(host_normal, ctx_main_light_direction), dot(host_normal, ctx_view)) < 0.0;
vec3 host_shaded_point = host_shadow_point(host_placed, host_lit_back ? -host_normal : host_normal, ctx_main_light_direction, u_shadow_room.x, u_shadow_room.y, host_displaced);

vec3 host_toward_listed(int index, vec3 position) {
    vec4 place = u_light_place[index];
    return normalize(place.xyz - (place.w > 0.0 ? position : vec3(0.0)));
}

// How much of a lamp reaches the point: by Godot's falloff in x, and in y by the one that it is to have.
vec2 host_reach_of_listed(int index, vec3 position) {
    vec4 place = u_light_place[index];
    if (place.w <= 0.0) {
        return vec2(1.0);
    }
    vec4 axis = u_light_axis[index];
    vec4 fade = u_light_fade[index];
    float span = max(distance(place.xyz, position), 0.0001);
    float window = max(1.0 - pow(span / place.w, 4.0), 0.0);
    vec2 reach = vec2(window * window * pow(span, -fade.x), host_falloff(span, place.w));
    if (axis.w > -1.0) {
        float along = dot(position - place.xyz, axis.xyz) / span;
        reach *= vec2(1.0 - pow(clamp((1.0 - along) / (1.0 - axis.w), 0.0001, 1.0), fade.y), smoothstep(axis.w, fade.z, along));
    }
    return fade.w > 0.5 ? reach : reach.xx;
}

vec3 host_color_of_listed(int index, vec3 position) {
    return host_own_light(u_light_color[index].rgb) * host_reach_of_listed(index, position).y;
}

// Which of them Godot has handed over, or -1.
int host_find_listed(vec3 toward, bool is_sun, vec3 position) {
    int found = -1;
    float best = is_sun ? 0.9999 : 0.998;
    for (int i = 0; i < u_light_count; ++i) {
        float likeness = (u_light_place[i].w <= 0.0) == is_sun ? dot(toward, host_toward_listed(i, position)) : -1.0;
        found = likeness > best ? i : found;
        best = max(best, likeness);
    }
    return found;
}
