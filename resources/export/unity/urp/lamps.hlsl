#if defined(_ADDITIONAL_LIGHTS) || defined(_ADDITIONAL_LIGHTS_VERTEX) || defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
{
    InputData inputData = (InputData)0;
    inputData.positionWS = host_mirror(host_placed);
    inputData.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(i.pos);
    uint lamps = GetAdditionalLightsCount();
    LIGHT_LOOP_BEGIN(lamps)
        HostLight lamp = host_lamp(lightIndex, inputData.positionWS);
        @TERMS@
    LIGHT_LOOP_END
}
#endif
