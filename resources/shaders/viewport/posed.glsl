// What the adapter reads differently of a corner that pose.glsl has moved.
#define host_mesh_rest corner.rest
varying vec3 host_joint_right = mat3(u_model) * corner.right;
varying vec3 host_joint_up = mat3(u_model) * corner.up;
varying vec3 host_joint_forward = mat3(u_model) * corner.forward;
vec3 ctx_object_right = host_unit(host_joint_right, vec3(1.0, 0.0, 0.0));
vec3 ctx_object_up = host_unit(host_joint_up, vec3(0.0, 1.0, 0.0));
vec3 ctx_object_forward = host_unit(host_joint_forward, vec3(0.0, 0.0, 1.0));
