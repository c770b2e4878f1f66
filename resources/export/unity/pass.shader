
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
    @CODE@
    END@LANGUAGE@
}
