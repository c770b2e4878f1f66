// What a vertex knows, and can hand to its pixels. One definition a line; only those that are read are written out.
vec3 v_rest_position = (corner_pose * vec4(corner_position, 1.0)).xyz;
vec3 v_position = v_rest_position;
vec3 v_local_position = corner_position * object_scale();
vec3 v_normal = posed_normal(corner_normal);
vec3 v_smooth_normal = posed_normal(corner_smooth_normal);
vec4 v_tangent = vec4(mat3(corner_pose) * corner_tangent.xyz, corner_tangent.w * pose_handedness());
vec4 v_color = corner_color;
vec2 v_uv = corner_uv;
vec3 v_object_right = normalize(corner_object[0].xyz);
vec3 v_object_up = normalize(corner_object[1].xyz);
vec3 v_object_forward = normalize(corner_object[2].xyz);
