// Skins and morphs a corner, as `posed` does on the CPU. renderer/scene/Rig.h describes the two buffers.
uniform samplerBuffer u_deforms, u_channels;

void pose(inout Corner corner) {
    mat3x4 rows = mat3x4(0.0);
    vec3 apart = vec3(0.0);
    corner.rest = corner.position;
    int first = int(corner.rig_link.y), end = first + int(corner.rig_link.z);
    for (int deform = first; deform < end; ++deform) {
        vec4 place = texelFetch(u_deforms, 2 * deform), hold = texelFetch(u_deforms, 2 * deform + 1);
        int channel = int(place.w);
        vec4 value = texelFetch(u_channels, channel);
        if (hold.w > 0.0) {
            mat3x4 move = mat3x4(value, texelFetch(u_channels, channel + 1), texelFetch(u_channels, channel + 2));
            rows += move * hold.w;
            apart += vec4(place.xyz, 0.0) * move;
        } else {
            corner.position += place.xyz * value.x;
            corner.normal += hold.xyz * value.x;
        }
    }
    mat3 axes = transpose(mat3(rows));
    mat3 normals = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    corner.position = vec4(corner.position, 1.0) * rows + apart;
    corner.normal = normalize(normals * corner.normal);
    corner.smooth_normal = normalize(normals * corner.smooth_normal);
    corner.tangent.xyz = axes * corner.tangent.xyz;
    corner.first_face = normals * corner.first_face;
    corner.second_face = normals * corner.second_face;
    corner.right = axes[0];
    corner.up = axes[1];
    corner.forward = axes[2];
}
