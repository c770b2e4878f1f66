// Lays each corner on the meter's sheet, whose first row of pixels is its top.

out vec3 frame_normal;
out vec4 frame_tangent, offset_and_width;

@FUNCTIONS@void main() {
    Corner corner = this_corner();
    @VALUES@
    @GRAPH@
    gl_Position = vec4(2.0 * corner.place.x - 1.0, 1.0 - 2.0 * corner.place.y, 0.0, 1.0);
    frame_normal = corner.frame_normal;
    frame_tangent = corner.frame_tangent;
    offset_and_width = vec4(inverse(mat3(u_model)) * out_offset, @WIDTH@);
}
