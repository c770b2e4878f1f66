float host_metres = @UNITS@ == 1 ? 1.0 : pow(abs(host_volume), 1.0 / 3.0);
float host_line = @WIDTH@;
float host_lift = @LIFT@;
float host_pixels = @UNITS@ == 0 ? host_line : host_line * host_metres / host_pixel_size(host_placed, host_lens);
vec3 host_drawn = host_placed + host_smooth * (host_line * host_metres);
if (host_corner > 0.5) {
    // Under snow the edge is no longer there.
    host_pixels *= 1.0 - smoothstep(0.5, 2.5, host_lift / host_pixel_size(host_placed, host_lens));
    bool host_inked = @CREASES@ && dot(host_first, host_second) <= cos(radians(@CREASE_ANGLE@));
    vec2 host_faces = vec2(dot(host_first, ctx_view), dot(host_second, ctx_view));
    float host_inner = host_inked ? 0.5 * @CREASE_WIDTH@ * host_pixels : 0.0;
    host_drawn = host_stroke(host_placed, host_corner - 1.0, host_edge, host_faces, host_pixels, host_inner,
                             host_handedness, host_eye, host_back, host_lens);
} else if (@UNITS@ == 0) {
    host_drawn = host_hull(host_placed, host_smooth, host_pixels, host_lift, host_eye, host_back, host_lens);
}
