#if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
{
    UNITY_LOOP for (uint sun = 0; sun < min(URP_FP_DIRECTIONAL_LIGHTS_COUNT, MAX_VISIBLE_LIGHTS); sun++) {
        HostLight lamp = host_lamp(sun, host_mirror(host_placed));
        @TERMS@
    }
}
#endif
