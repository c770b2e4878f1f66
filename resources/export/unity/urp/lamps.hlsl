// Forward+ leaves these loops at different turns in neighbouring pixels, so they take no derivatives.
#if defined(_ADDITIONAL_LIGHTS) || defined(_ADDITIONAL_LIGHTS_VERTEX) || defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
{
    InputData inputData = (InputData)0;
    inputData.positionWS = host_mirror(i.host_v_position.xyz);
    inputData.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(i.pos);
    #if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
    {
        UNITY_LOOP for (uint sun = 0; sun < min(URP_FP_DIRECTIONAL_LIGHTS_COUNT, MAX_VISIBLE_LIGHTS); sun++) {
            HostLight host_one = host_lamp(sun, inputData.positionWS);
@SUN_TERMS@
        }
    }
    #endif
    uint lamps = GetAdditionalLightsCount();
    LIGHT_LOOP_BEGIN(lamps)
        HostLight host_one = host_lamp(lightIndex, inputData.positionWS);
@LAMP_TERMS@
    LIGHT_LOOP_END
}
#endif
