// main() fills these before it runs the graph. The pose is the object's matrix and any skinning; the colour is sRGB.
mat4 corner_object, corner_pose;
vec3 corner_position, corner_normal, corner_smooth_normal;
vec4 corner_tangent, corner_color;
vec2 corner_uv;

float pose_handedness() {
    mat3 pose = mat3(corner_pose);
    return dot(cross(pose[0], pose[1]), pose[2]) < 0.0 ? -1.0 : 1.0;
}

vec3 posed_normal(vec3 direction) {
    mat3 pose = mat3(corner_pose);
    mat3 cofactors = mat3(cross(pose[1], pose[2]), cross(pose[2], pose[0]), cross(pose[0], pose[1]));
    return direction_or(cofactors * direction * pose_handedness(), vec3(0.0, 1.0, 0.0));
}

vec3 object_scale() {
    return vec3(length(corner_object[0].xyz), length(corner_object[1].xyz), length(corner_object[2].xyz));
}
