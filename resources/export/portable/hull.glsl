// An outline is the mesh's back faces, grown by the width. OUTLINE_UNITS is 0 for pixels, 1 for metres and 2 for
// object units. u_viewport is the framebuffer's size, and u_pixel_scale its pixels for each of the width's.

vec4 projected(vec3 point) {
    return u_projection * (u_view * vec4(point, 1.0));
}

float metres_in_a_pixel(vec3 point) {
    return max(2.0 * projected(point).w / abs(u_projection[1][1] * u_viewport.y), 1e-12);
}

float outline_metres() {
    vec3 scale = object_scale();
    if (OUTLINE_UNITS == 0) return result_width * u_pixel_scale * metres_in_a_pixel(result_position);
    return result_width * (OUTLINE_UNITS == 1 ? 1.0 : pow(scale.x * scale.y * scale.z, 1.0 / 3.0));
}

vec4 moved_on_screen(vec4 place, vec2 pixels) {
    return vec4(place.xy + pixels * (2.0 * place.w) / u_viewport, place.zw);
}

vec4 hull_corner() {
    if (OUTLINE_UNITS != 0) return projected(result_position + result_outward * outline_metres());
    // It also moves as far back, to stay behind a two-sided surface, and further behind one that an offset may fold.
    float lift = DISPLACED == 1 ? length(result_offset) : 0.0;
    float behind = outline_metres() + min(8.0 * lift, 0.5 * lift + 0.03);
    vec4 place = projected(result_position - toward_camera(result_position) * behind);
    vec4 outward = u_projection * (u_view * vec4(result_outward, 0.0));
    vec2 on_screen = (outward.xy - place.xy / place.w * outward.w) * u_viewport;
    return moved_on_screen(place, direction_or(vec3(on_screen, 0.0), vec3(0.0)).xy * (result_width * u_pixel_scale));
}
