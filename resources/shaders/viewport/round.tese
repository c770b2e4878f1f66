// Phong tessellation. It rounds along the smooth normals, which both sides of a hard edge share.

#if EDGES
layout(isolines, equal_spacing) in;
#define WEIGHTS vec3(1.0 - gl_TessCoord.x, gl_TessCoord.x, 0.0)
#define THIRD 1
#else
layout(triangles, equal_spacing, ccw) in;
#define WEIGHTS gl_TessCoord
#define THIRD 2
#endif

in Corner patch_corner[];
uniform float u_phong;

#define AT(index) patch_corner[index]
#define BLEND(member) (AT(0).member * WEIGHTS.x + AT(1).member * WEIGHTS.y + AT(THIRD).member * WEIGHTS.z)
#define TO_PLANE(index) (AT(index).smooth_normal * dot(AT(index).position - flat_position, AT(index).smooth_normal))

Corner this_corner() {
    Corner corner;
    @BLENDS@
    precise vec3 flat_position = BLEND(position);
    precise vec3 bulge = TO_PLANE(0) * WEIGHTS.x + TO_PLANE(1) * WEIGHTS.y + TO_PLANE(THIRD) * WEIGHTS.z;
    precise vec3 smooth_normal = BLEND(smooth_normal);
    corner.position = flat_position + bulge * u_phong;
    corner.smooth_normal = smooth_normal;
    return corner;
}
