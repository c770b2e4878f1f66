// Lays each corner on the meter's sheet, whose first row of pixels is its top.

layout(location = 8) in vec2 a_place;
layout(location = 9) in vec3 a_frame_normal;
layout(location = 10) in vec4 a_frame_tangent;

out vec3 frame_normal;
out vec4 frame_tangent, offset_and_width;

void main() {
    drawing_main();
    gl_Position = vec4(2.0 * a_place.x - 1.0, 1.0 - 2.0 * a_place.y, 0.0, 1.0);
    frame_normal = a_frame_normal;
    frame_tangent = a_frame_tangent;
    offset_and_width = vec4(inverse(mat3(u_model)) * result_offset, 0.0);
#if HULL
    offset_and_width.w = result_width;
#endif
}
