
Pass
{
    Name "@NAME@"
    Tags { "LightMode" = "@LIGHT_MODE@" }
    @STATE@

    @LANGUAGE@PROGRAM
    #pragma target @TARGET@
    #pragma vertex host_vertex
    #pragma fragment host_fragment
    #pragma multi_compile_instancing
    #pragma shader_feature_local_fragment _MODEL_CUTOUT
    @CODE@
    END@LANGUAGE@
}
