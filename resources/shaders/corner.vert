layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_smooth_normal;
layout(location = 3) in vec4 a_tangent;
layout(location = 4) in vec4 a_color;
layout(location = 5) in vec2 a_uv;
layout(location = 6) in vec3 a_first_face;
layout(location = 7) in vec3 a_second_face;
layout(location = 11) in vec4 a_extra_uvs;

#if TESSELLATE
out Corner mesh_corner;
#endif

void main() {
    Corner corner = Corner(a_position, a_normal, a_smooth_normal, a_tangent, a_color, a_uv, a_extra_uvs,
                           a_first_face, a_second_face);
#if TESSELLATE
    mesh_corner = corner;
#else
    place_corner(corner);
#endif
}
