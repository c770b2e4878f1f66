void node_main_light(vec3 normal, vec3 ctx_main_light_direction, out float out_facing, out float out_wrapped) {
    out_facing = dot(ink_unit(normal), ctx_main_light_direction);
    out_wrapped = 0.5 * out_facing + 0.5;
}
